"""What the activities have on sale, and how they learn that it has been bought."""

from collections.abc import Iterator

from game.content.flows import PopupKind
from game.core.activities.pieces import without_strays
from game.core.activities.state import LastChance, Status
from game.core.economy.events import Cause
from game.core.economy.rewards import grant, total_of
from game.core.state import DuePopup
from game.core.store.purchasing import NewPurchase, PurchaseChanged
from game.core.store.state import Seller, Step
from game.core.world import World
from game.liveops.events import WareSold
from game.liveops.lifecycle import retire_if_done, synchronise
from game.liveops.live import AnyLive
from game.liveops.roster import roster

LATE = "late"
"""The item of a tier that is bought after the end of its pass."""


def last_chances(world: World) -> dict[str, LastChance]:
    """By activity, those that are still open."""
    chances = world.state.activities.last_chances
    return {name: one for name, one in chances.items() if one.until > world.state.now}


def on_offer(world: World) -> Iterator[NewPurchase]:
    """All that the activities have on sale."""
    catalogue = world.content.catalogue
    for live in roster(world).running:
        for ware in live.wares():
            seller = Seller(live.id, live.run.edition.key, ware.item, total_of(ware.backlog))
            yield NewPurchase(catalogue[ware.product], ware.rewards, seller)
    for name, chance in last_chances(world).items():
        yield NewPurchase(catalogue[chance.product], chance.rewards, Seller(name, "", LATE, {}))


def shop_banner(world: World) -> AnyLive | None:
    offers = world.content.liveops.offers
    weights = {name: row.banner_weight for name, row in offers.items() if row.banner_weight}
    selling = (live for live in roster(world).running if live.id in weights and live.wares())
    return max(selling, key=lambda live: weights[live.id], default=None)


def deliver_ware(world: World, event: PurchaseChanged) -> None:
    """Tells the seller of a paid purchase. If its run has ended since, what it owed is granted."""
    if event.step is not Step.FULFILLED:
        return
    purchase = next(one for one in world.state.store.purchases if one.number == event.purchase)
    if seller := purchase.seller:
        live = roster(world).lives.get(seller.activity)
        world.emit(WareSold(seller.activity, purchase.product))
        if live and live.run.status is Status.RUNNING and live.run.edition.key == seller.edition:
            live.enter()
            live.sold(seller.item)
            retire_if_done(live)
        else:
            _deliver_late(world, seller)
    synchronise(world)  # The player may have left a segment.


def _deliver_late(world: World, seller: Seller) -> None:
    state = world.state
    grant(world, without_strays(world, seller.backlog), Cause.STORE)
    state.activities.last_chances.pop(seller.activity, None)
    offer = DuePopup(PopupKind.LAST_CHANCE, seller.activity)
    state.popups = [popup for popup in state.popups if popup != offer]
