"""A purchase goes created, pending_payment, paid, fulfilled, or ends failed or cancelled.

Being paid and being fulfilled are one command, so no save can fall between them.
"""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Rewards
from game.content.store import ProductRow
from game.core.activities.pieces import without_strays
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.event import Event
from game.core.store.state import Answer, Payment, Purchase, Seller, Step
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
class NewPurchase:
    """The plan that creates a purchase, and so also a thing on sale. It cancels an open one."""

    product: ProductRow
    rewards: Rewards
    seller: Seller | None = None

    def apply(self, world: World) -> None:
        store, row = world.state.store, self.product
        if abandoned := store.open_purchase:
            Settlement(abandoned, Answer.CANCEL).apply(world)
        number = store.purchases[-1].number + 1 if store.purchases else 1
        purchase = Purchase(number, row.id, row.cents, dict(self.rewards), world.state.now, [])
        purchase.seller = self.seller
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
        purchase, store = self.purchase, world.state.store
        if not purchase.is_open:
            purchase.ignored_callbacks += 1
            world.emit(CallbackIgnored(purchase.number, self.answer))
            return
        purchase.answer = self.answer
        if self.answer is not Answer.SUCCESS:
            _move(world, purchase, _ENDINGS[self.answer])
            return
        _move(world, purchase, Step.PAID)
        grant(world, without_strays(world, purchase.rewards), Cause.STORE, purchase.product)
        store.bought[purchase.product] = store.bought.get(purchase.product, 0) + 1
        payment = Payment(world.state.now, purchase.cents)
        store.payments = [*store.payments[1 - PURCHASES_KEPT :], payment]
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
class DirectPurchase:
    """Every step at once, paid successfully."""

    creation: NewPurchase

    def apply(self, world: World) -> None:
        self.creation.apply(world)
        purchase = world.state.store.purchases[-1]
        Checkout(purchase, f"direct-{purchase.number}").apply(world)
        Settlement(purchase, Answer.SUCCESS).apply(world)
