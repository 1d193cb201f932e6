"""The sandbox provider's dialog, in which a tester chooses how a payment ends."""

from functools import partial

from pygame import FRect, Vector2

from game.base.refusal import Refusal
from game.content.meta.market import Stall
from game.core.store.state import Purchase, Step
from game.core.unlocks import is_open
from game.meta.market.points import points_for
from game.payments.sandbox import Choice
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.widgets import Icon, button, label_row, slot
from game.ui.pictures import product_picture
from game.ui.popups.checkout_contents import draw_contents
from game.ui.popups.popup import Popup
from game.ui.popups.queued import fly_rewards
from game.ui.stage import Stage

_HAPPY_PATH = (Step.CREATED, Step.PENDING_PAYMENT, Step.PAID, Step.FULFILLED)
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
    size = (760, 560)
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
        draw_sandbox_notice(self.kit, inside.top(48, 14))
        self._draw_goods(inside.top(124, 16))
        self._draw_trail(inside.top(48, 14))
        if self.purchase.is_open:
            self._draw_choices(inside)
        else:
            self._draw_ending(inside)

    def _draw_goods(self, rect: FRect) -> None:
        kit, inside, purchase = self.kit, Cutter(rect), self.purchase
        row = self.game.content.catalogue.get(purchase.product)
        picture = product_picture(row.look) if row else "icons/gift"
        self._picture = inside.left(124, 20)
        slot(kit, self._picture, picture, theme.GEM_WELL)
        draw_contents(self.stage, inside.bottom(72, 2), purchase)
        kit.canvas.text(dollars(purchase.cents), theme.PAGE_TITLE, inside.right(150), "right")
        name = product_name(self.stage, purchase.product)
        kit.canvas.text(name, theme.HEADING, inside.top(28), "left")
        number = kit.say("store.number", number=purchase.number)
        if is_open(self.game.world, Stall.PURCHASE_POINTS):
            points = points_for(self.game.world, purchase.cents)
            number += " · " + kit.say("market.purchase_points.earns", count=points)
        kit.canvas.text(number, theme.NOTE, inside.rest, "left")

    def _draw_trail(self, rect: FRect) -> None:
        kit, trail = self.kit, self.purchase.trail
        steps = _HAPPY_PATH if set(trail) <= set(_HAPPY_PATH) else trail
        for place, step in zip(split(rect, len(_HAPPY_PATH), 26), steps, strict=False):
            if step in trail:
                well = theme.GOOD_WELL if step in _HAPPY_PATH else theme.MARKED_WELL
                style = theme.CAPTION
            else:
                well, style = theme.SHUT_WELL, theme.NOTE
            kit.canvas.plate(place, well)
            kit.canvas.text(kit.say(f"store.step.{step}"), style, inset(place, 6, 0))
            if step is not steps[0]:
                kit.canvas.icon("icons/arrow", (place.left - 13, place.centery), 22)

    def _draw_choices(self, inside: Cutter) -> None:
        self.kit.canvas.text(self.kit.say("store.choose"), theme.BODY, inside.top(34, 12))
        self._draw_choice(centred(inside.top(62, 16).center, 330, 62), Choice.SUCCESS, theme.GREEN)
        places = split(inside.top(52), len(_OTHER_CHOICES), 10)
        for place, choice in zip(places, _OTHER_CHOICES, strict=True):
            self._draw_choice(place, choice, theme.CREAM)

    def _draw_choice(self, rect: FRect, choice: Choice, look: theme.ButtonLook) -> None:
        label = self.kit.say(f"store.choice.{choice}")
        button(self.kit, f"pay.{choice}", rect, label, partial(self._answer, choice), look)

    def _draw_ending(self, inside: Cutter) -> None:
        kit, place = self.kit, centred(inside.bottom(58).center, 230, 58)
        button(kit, "confirm", place, kit.say("event.close"), self.close, theme.BLUE)
        words = kit.say(f"store.ended.{self.purchase.answer}")
        if self.purchase.ignored_callbacks:
            words += "\n" + kit.say("store.ignored")
        kit.canvas.paragraph(words, theme.LARGE_BODY, inside.rest)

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
