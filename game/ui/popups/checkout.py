"""The sandbox provider's dialog, in which a tester chooses how a payment ends."""

from functools import partial

from pygame import FRect, Vector2

from game.base.refusal import Refusal
from game.core.store.state import Purchase, Step
from game.payments.sandbox import Choice
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.widgets import Icon, button, label_row, slot
from game.ui.pictures import product_picture
from game.ui.popups.popup import Popup
from game.ui.popups.queued import fly_rewards
from game.ui.stage import Stage

_HAPPY_PATH = (Step.CREATED, Step.PENDING_PAYMENT, Step.PAID, Step.FULFILLED)
_OTHER_CHOICES = (Choice.FAILURE, Choice.TIMEOUT, Choice.REPEAT, Choice.CANCEL)


def dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"


def draw_sandbox_notice(kit: Kit, rect: FRect) -> None:
    kit.canvas.plate(rect, theme.NOTICE)
    label_row(
        kit, [Icon("icons/sandbox"), kit.say("store.notice")], theme.LABEL, inset(rect, 12, 0), 38
    )


def begin_checkout(stage: Stage, product: str) -> None:
    outcome = stage.till.begin(product)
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
        kit, inside, purchase = self.kit, Cutter(body), self.purchase
        draw_sandbox_notice(kit, inside.top(48, 14))
        goods, listed = Cutter(inside.top(124, 16)), purchase.product in self.game.content.catalogue
        self._picture = goods.left(124, 20)
        slot(
            kit,
            self._picture,
            product_picture(purchase.product) if listed else "icons/gift",
            theme.GEM_WELL,
        )
        kit.canvas.text(dollars(purchase.cents), theme.PAGE_TITLE, goods.right(150), "right")
        goods.top(16)
        kit.canvas.text(
            kit.say(f"product.{purchase.product}") if listed else purchase.product,
            theme.HEADING,
            goods.top(34),
            "left",
        )
        contents = kit.say.listed(self.stage.describe(purchase.rewards).splitlines())
        kit.canvas.paragraph(contents, theme.BODY, goods.top(30), "left")
        kit.canvas.text(
            kit.say("store.number", number=purchase.number), theme.NOTE, goods.top(24), "left"
        )
        self._draw_trail(inside.top(48, 14))
        if purchase.is_open:
            self._draw_choices(inside)
        else:
            button(
                kit,
                "confirm",
                centred(inside.bottom(58).center, 230, 58),
                kit.say("event.close"),
                self.close,
                theme.BLUE,
            )
            words = [kit.say(f"store.ended.{purchase.answer}")]
            words += [kit.say("store.ignored")] if purchase.ignored_callbacks else []
            kit.canvas.paragraph("\n".join(words), theme.LARGE_BODY, inside.rest)

    def _draw_trail(self, rect: FRect) -> None:
        kit, trail = self.kit, self.purchase.trail
        steps = _HAPPY_PATH if set(trail) <= set(_HAPPY_PATH) else trail
        for place, step in zip(split(rect, len(_HAPPY_PATH), 26), steps, strict=False):
            well = (
                theme.SHUT_WELL
                if step not in trail
                else theme.GOOD_WELL
                if step in _HAPPY_PATH
                else theme.MARKED_WELL
            )
            kit.canvas.plate(place, well)
            kit.canvas.text(
                kit.say(f"store.step.{step}"),
                theme.CAPTION if step in trail else theme.NOTE,
                inset(place, 6, 0),
            )
            if step is not steps[0]:
                kit.canvas.icon("icons/arrow", (place.left - 13, place.centery), 22)

    def _draw_choices(self, inside: Cutter) -> None:
        kit = self.kit
        kit.canvas.text(kit.say("store.choose"), theme.BODY, inside.top(34, 12))
        place = centred(inside.top(62, 16).center, 330, 62)
        button(
            kit,
            "pay.success",
            place,
            kit.say("store.choice.success"),
            partial(self._answer, Choice.SUCCESS),
        )
        for place, choice in zip(
            split(inside.top(52), len(_OTHER_CHOICES), 10), _OTHER_CHOICES, strict=True
        ):
            button(
                kit,
                f"pay.{choice}",
                place,
                kit.say(f"store.choice.{choice}"),
                partial(self._answer, choice),
                theme.CREAM,
            )

    def _answer(self, choice: Choice) -> None:
        if not self.purchase.is_open or isinstance(
            outcome := self.stage.till.answer(choice), Refusal
        ):
            return
        self.stage.show(outcome)
        if self.purchase.step is Step.FULFILLED:
            self.kit.sound.play("paid")
            self.kit.effects.spray(CONFETTI, self._picture.center)
            fly_rewards(
                self.stage, self.purchase.rewards, [self._picture] * len(self.purchase.rewards)
            )
