"""Lasting perks, from outfits, collections and the friends' favours. All are in thousandths."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.content.features import Feature
from game.content.meta.friends import FavourRow
from game.content.meta.perks import OutfitRow, OutfitSetRow, Perk
from game.content.player import GARMENTS
from game.core.player.looks import worn
from game.core.unlocks import is_open
from game.core.world import World
from game.meta.memo import recall

WHOLE = 1000


class Gain(NamedTuple):
    feature: Feature
    perk: Perk
    per_mille: int


def garments_worn(world: World) -> list[OutfitRow]:
    rows = (world.content.meta.outfits.get(worn(world, kind).id) for kind in GARMENTS)
    return [row for row in rows if row]


def set_bonus(row: OutfitSetRow, garments: int) -> int:
    return row.per_mille[:garments][-1] if garments else 0


def favour_size(row: FavourRow, level: int) -> int:
    return row.base + row.growth * (level - 1) if level else 0


def gains(world: World) -> Iterator[Gain]:
    index, meta = world.content.meta, world.state.meta
    if is_open(world, Feature.WARDROBE):
        garments = garments_worn(world)
        yield from (Gain(Feature.WARDROBE, row.perk, row.per_mille) for row in garments)
        for name, count in Counter(row.set for row in garments).items():
            row = index.outfit_sets[name]
            yield Gain(Feature.WARDROBE, row.perk, set_bonus(row, count))
    if is_open(world, Feature.COLLECTIONS):
        for collection in filter(None, map(index.collections.get, meta.collections)):
            yield Gain(Feature.COLLECTIONS, collection.perk, collection.per_mille)
    if is_open(world, Feature.FRIENDSHIP):
        for perk, favour in index.favours.items():
            yield Gain(Feature.FRIENDSHIP, perk, favour_size(favour, meta.favours.get(perk, 0)))


def _totals(world: World) -> dict[Perk, int]:
    totals = dict.fromkeys(Perk, 0)
    for gain in gains(world):
        totals[gain.perk] += gain.per_mille
    return totals


def perks(world: World) -> dict[Perk, int]:
    return recall(world, _totals)


def take_share(world: World, perk: Perk, amount: int, extra_per_mille: int = 0) -> int:
    """The perk's share of the amount. A fraction is carried over, so a small perk is not lost."""
    size, carried = perks(world)[perk] + extra_per_mille, world.state.meta.carried
    if not size:
        return 0
    share, carried[perk] = divmod(carried.get(perk, 0) + amount * size, WHOLE)
    return share
