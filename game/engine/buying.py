"""Buying a product: from the shop's shelf, the market, or the activity that has it on sale."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.core.store.purchasing import DirectPurchase, NewPurchase
from game.core.unlocks import lock_on
from game.core.world import World
from game.liveops.sales import on_offer
from game.meta.market.stalls import market_wares


def all_on_sale(world: World) -> list[NewPurchase]:
    """All that is on sale besides the shop's shelf."""
    return [*on_offer(world), *market_wares(world).values()]


@record
class CreatePurchase:
    product: str
    item: str | None = None
    """Which, if several things are on sale as this product. None for the first."""

    def check(self, world: World) -> Refusal | NewPurchase:
        row = world.content.catalogue[self.product]
        if row.unlock and (locked := lock_on(world, row.unlock)):
            return locked
        if 0 < row.limit <= world.state.store.bought.get(row.id, 0):
            return Refusal(Reason.SOLD_OUT)
        if row.rewards and self.item is None:
            return NewPurchase(row, row.rewards)
        for one in all_on_sale(world):
            if one.product is row and self.item in (None, one.seller and one.seller.item):
                return one
        return Refusal(Reason.NOT_ON_SALE)


@record
class BuyProduct:
    """Paid at once, successfully."""

    product: str
    item: str | None = None

    def check(self, world: World) -> Refusal | DirectPurchase:
        plan = CreatePurchase(self.product, self.item).check(world)
        return plan if isinstance(plan, Refusal) else DirectPurchase(plan)
