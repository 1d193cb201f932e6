"""A purchase goes created, pending_payment, paid, fulfilled, or ends failed or cancelled.

Being paid and being fulfilled are one command, so no save can fall between them.
"""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.event import Event
from game.core.store.state import Answer, Purchase, Step
from game.core.unlocks import lock_on
from game.core.world import World

PURCHASES_KEPT = 100

_ENDINGS = {Answer.FAILURE: Step.FAILED, Answer.TIMEOUT: Step.FAILED, Answer.CANCEL: Step.CANCELLED}


@record
class PurchaseChanged(Event):
    purchase: int
    product: str
    step: Step


@record
class CallbackIgnored(Event):
    purchase: int
    answer: Answer


def _move(world: World, purchase: Purchase, step: Step) -> None:
    purchase.trail.append(step)
    world.emit(PurchaseChanged(purchase.number, purchase.product, step))


@record
class CreatePurchase:
    """It cancels one that is still open."""

    product: str

    def check(self, world: World) -> Refusal | Self:
        row = world.content.catalogue[self.product]
        if row.unlock and (locked := lock_on(world, row.unlock)):
            return locked
        sold_out = 0 < row.limit <= world.state.store.bought.get(row.id, 0)
        return Refusal(Reason.SOLD_OUT) if sold_out else self

    def apply(self, world: World) -> None:
        store, row = world.state.store, world.content.catalogue[self.product]
        if abandoned := store.open_purchase:
            Settlement(abandoned, Answer.CANCEL).apply(world)
        number = store.purchases[-1].number + 1 if store.purchases else 1
        purchase = Purchase(number, row.id, row.cents, dict(row.rewards), world.state.now, [])
        store.purchases = [*store.purchases[1 - PURCHASES_KEPT :], purchase]
        _move(world, purchase, Step.CREATED)


@record
class Checkout:
    purchase: Purchase
    reference: str

    def apply(self, world: World) -> None:
        self.purchase.reference = self.reference
        _move(world, self.purchase, Step.PENDING_PAYMENT)


@record
class OpenCheckout:
    reference: str

    def check(self, world: World) -> Refusal | Checkout:
        purchase = world.state.store.open_purchase
        if purchase is None or purchase.step is not Step.CREATED:
            return Refusal(Reason.NO_SUCH_PURCHASE)
        return Checkout(purchase, self.reference)


@record
class Settlement:
    purchase: Purchase
    answer: Answer

    def apply(self, world: World) -> None:
        purchase, bought = self.purchase, world.state.store.bought
        if not purchase.is_open:
            purchase.ignored_callbacks += 1
            world.emit(CallbackIgnored(purchase.number, self.answer))
            return
        purchase.answer = self.answer
        if self.answer is not Answer.SUCCESS:
            _move(world, purchase, _ENDINGS[self.answer])
            return
        _move(world, purchase, Step.PAID)
        grant(world, purchase.rewards, Cause.STORE)
        bought[purchase.product] = bought.get(purchase.product, 0) + 1
        _move(world, purchase, Step.FULFILLED)


@record
class Callback:
    """A provider's word on a checkout. Only the first counts; any other is noted."""

    reference: str
    answer: Answer

    def check(self, world: World) -> Refusal | Settlement:
        for purchase in world.state.store.purchases:
            if purchase.reference == self.reference:
                return Settlement(purchase, self.answer)
        return Refusal(Reason.NO_SUCH_PURCHASE)


@record
class BuyProduct:
    """Every step at once, paid successfully."""

    product: str

    def check(self, world: World) -> Refusal | Self:
        plan = CreatePurchase(self.product).check(world)
        return plan if isinstance(plan, Refusal) else self

    def apply(self, world: World) -> None:
        CreatePurchase(self.product).apply(world)
        purchase = world.state.store.purchases[-1]
        Checkout(purchase, f"direct-{purchase.number}").apply(world)
        Settlement(purchase, Answer.SUCCESS).apply(world)
