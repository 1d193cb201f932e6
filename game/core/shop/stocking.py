"""What is on the shelves."""

from typing import Self

from game.base.chance import Chance
from game.base.record import record
from game.base.refusal import Refusal
from game.base.units import SECOND
from game.content.economy import Currency
from game.content.features import Feature
from game.content.shop import GoodRow
from game.core.economy.events import Cause
from game.core.economy.wallet import shortfall, spend
from game.core.orders.demand import makeable
from game.core.shop.events import ShopRestocked
from game.core.shop.state import Offer
from game.core.unlocks import is_unlocked, lock_on
from game.core.world import World


def daily_deals(world: World) -> list[Offer]:
    """The deals as offers, whose numbers go on from those of the slots."""
    tables, bought = world.content.tables, world.state.today.deals_bought
    numbered = enumerate(tables.deals, len(tables.shop.slot_tiers) + 1)
    return [Offer(number, row.id, row.gems, int(row.id not in bought)) for number, row in numbered]


def all_offers(world: World) -> list[Offer]:
    is_open = is_unlocked(world, Feature.SHOP)
    return [*world.state.shop.offers, *daily_deals(world)] if is_open else []


def restock_if_due(world: World, _cause: object = None) -> None:
    """Only the latest restock is drawn, keyed by its time, so a long absence costs nothing."""
    now, shop = world.state.now, world.state.shop
    if shop.refresh_at is None and is_unlocked(world, Feature.SHOP):
        shop.refresh_at = now
    if shop.refresh_at is None or shop.refresh_at > now:
        return
    period = world.content.tables.shop.refresh_s * SECOND
    shop.refresh_at += (1 + (now - shop.refresh_at) // period) * period
    _restock(world, world.state.chance.keyed(shop.refresh_at))


def _restock(world: World, chance: Chance) -> None:
    content, offers = world.content, list[Offer]()
    within_reach = makeable(world)
    for number, tier in enumerate(content.tables.shop.slot_tiers, 1):
        goods = _goods_for(world, tier, within_reach, shelved={offer.piece for offer in offers})
        stocks = {good.id: good.stock for good in goods}
        for piece in chance.distinct("shop", {good.id: good.weight for good in goods}, 1):
            offers.append(Offer(number, piece, content.pieces[piece].gems, stocks[piece]))
    world.state.shop.offers = offers
    world.emit(ShopRestocked(tuple(offer.piece for offer in offers)))


def _goods_for(
    world: World, tier: str, within_reach: frozenset[str], shelved: set[str]
) -> list[GoodRow]:
    """Products that the player could make, if there are any; else those that orders may ask for."""
    content, level = world.content, world.state.story.level
    goods = [
        good
        for good in content.tables.goods
        if good.tier == tier and good.weight and good.from_level <= level and good.id not in shelved
    ]
    useful = [good for good in goods if good.id in within_reach or good.id not in content.products]
    return useful or [good for good in goods if content.pieces[good.id].order_level <= level]


@record
class RefreshShop:
    def check(self, world: World) -> Refusal | Self:
        gems = world.content.tables.shop.refresh_gems
        return lock_on(world, Feature.SHOP) or shortfall(world, Currency.GEM, gems) or self

    def apply(self, world: World) -> None:
        spend(world, Currency.GEM, world.content.tables.shop.refresh_gems, Cause.SHOP)
        _restock(world, world.state.chance)
