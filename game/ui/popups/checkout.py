"""The sandbox provider's dialog, in which a tester chooses how a payment ends."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.base.refusal import Refusal
from game.content.dialogue import Mood
from game.content.meta.market import Stall
from game.core.store.state import Purchase, Step
from game.core.unlocks import is_open
from game.meta.market.points import points_for
from game.payments.sandbox import Choice
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.ornaments import banner, speech
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.pictures import GUIDE, LIMELIGHT, portrait, product_picture
from game.ui.popups.checkout_contents import draw_contents
from game.ui.popups.checkout_trail import draw_trail
from game.ui.popups.popup import Popup
from game.ui.popups.queued import fly_rewards
from game.ui.stage import Stage

_PRICE = replace(theme.PAGE_TITLE, size=38)
_OTHER_CHOICES = (Choice.FAILURE, Choice.TIMEOUT, Choice.REPEAT, Choice.CANCEL)


def dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"


def price_of(stage: Stage, product: str) -> str:
    """To be drawn: a product counts as shown once its price is."""
    stage.note_shown(product)
    return dollars(stage.game.content.catalogue[product].cents)


def product_name(stage: Stage, product: str) -> str:
    """A purchase may outlive its product's row, and then has only the id to show."""
    row = stage.game.content.catalogue.get(product)
    return stage.kit.say(f"product.{row.look}") if row else product


def draw_sandbox_notice(kit: Kit, rect: FRect) -> None:
    kit.canvas.plate(rect, theme.NOTICE)
    label = Icon("icons/sandbox"), kit.say("store.notice")
    label_row(kit, label, theme.LABEL, inset(rect, 12, 0), 38)


def begin_checkout(stage: Stage, product: str, item: str | None = None) -> None:
    outcome = stage.till.begin(product, item)
    if isinstance(outcome, Refusal):
        stage.explain(outcome)
    elif purchase := stage.game.state.store.open_purchase:
        stage.scenes.push(CheckoutPopup(stage, purchase))


class CheckoutPopup(Popup):
    size = (980, 560)
    ways_on = ("close",)

    def __init__(self, stage: Stage, purchase: Purchase) -> None:
        super().__init__(stage)
        self.purchase, self._picture = purchase, self.rect

    @property
    def title(self) -> str:
        return self.kit.say("store.checkout")

    def accept(self) -> None:
        if not self.purchase.is_open:
            self.close()

    def press(self, at: Vector2) -> None:
        """A stray click outside does not cancel it."""

    def leave(self) -> None:
        super().leave()
        if self.purchase.is_open:
            self._answer(Choice.CANCEL)

    def draw_body(self, body: FRect) -> None:
        inside = Cutter(body)
        self._draw_goods(inside.left(300, 22))
        draw_sandbox_notice(self.kit, inside.top(48, 12))
        draw_contents(self.stage, inside.top(92, 18), self.purchase)
        draw_trail(self.kit, inside.top(76, 12), self.purchase.trail)
        if self.purchase.is_open:
            self._draw_choices(inside)
        else:
            self._draw_ending(inside)

    def _draw_goods(self, rect: FRect) -> None:
        kit, purchase, label = self.kit, self.purchase, Cutter(inset(rect, 12)).bottom(132)
        row = self.game.content.catalogue.get(purchase.product)
        banner(kit, rect, LIMELIGHT)
        self._picture = centred(rect.center, theme.HERO_ICON).move(0, -16)
        picture = product_picture(row.look) if row else "icons/gift"
        kit.canvas.icon(picture, self._picture.center, theme.HERO_ICON)
        kit.canvas.plate(label, theme.PANEL)
        words = Cutter(inset(label, 12))
        kit.canvas.text(product_name(self.stage, purchase.product), theme.HEADING, words.top(32))
        kit.canvas.text(dollars(purchase.cents), _PRICE, words.top(46))
        number = kit.say("store.number", number=purchase.number)
        if is_open(self.game.world, Stall.PURCHASE_POINTS):
            points = points_for(self.game.world, purchase.cents)
            number += " · " + kit.say("market.purchase_points.earns", count=points)
        kit.canvas.text(number, theme.NOTE, words.top(24))

    def _draw_choices(self, inside: Cutter) -> None:
        self.kit.canvas.plate(inside.rest, theme.WELL)
        inside = Cutter(inset(inside.rest, 12))
        self.kit.canvas.text(self.kit.say("store.choose"), theme.BODY, inside.top(34, 8))
        self._draw_choice(centred(inside.top(72, 20).center, 360, 72), Choice.SUCCESS, theme.GREEN)
        places = split(inside.top(52), len(_OTHER_CHOICES), 8)
        for place, choice in zip(places, _OTHER_CHOICES, strict=True):
            self._draw_choice(place, choice, theme.CREAM)

    def _draw_choice(self, rect: FRect, choice: Choice, look: theme.ButtonLook) -> None:
        label = self.kit.say(f"store.choice.{choice}")
        button(self.kit, f"pay.{choice}", rect, label, partial(self._answer, choice), look)

    def _draw_ending(self, inside: Cutter) -> None:
        kit, place = self.kit, centred(inside.bottom(58, 16).center, 230, 58)
        is_paid = self.purchase.step is Step.FULFILLED
        button(kit, "confirm", place, kit.say("event.close"), self.close, theme.BLUE)
        words = kit.say(f"store.ended.{self.purchase.answer}")
        if self.purchase.ignored_callbacks:
            words += "\n" + kit.say("store.ignored")
        kit.canvas.plate(inside.rest, theme.READY_CARD if is_paid else theme.CARD)
        face = portrait(GUIDE, Mood.HAPPY if is_paid else Mood.SAD)
        speech(kit, inset(inside.rest, 16).move(0, -2), face, words)

    def _answer(self, choice: Choice) -> None:
        if not self.purchase.is_open:
            return
        outcome = self.stage.till.answer(choice)
        if isinstance(outcome, Refusal):
            return
        self.stage.show(outcome)
        if self.purchase.step is Step.FULFILLED:
            self.kit.sound.play("paid")
            self.kit.effects.spray(CONFETTI, self._picture.center)
            rewards = self.purchase.rewards
            fly_rewards(self.stage, rewards, [self._picture] * len(rewards))
