"""Lasting perks, from outfits, collections and the friends' favours. All are in thousandths."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.content import Content
from game.content.features import Feature
from game.content.meta.friends import FavourRow
from game.content.meta.perks import OutfitSetRow, Perk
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


def set_bonus(row: OutfitSetRow, garments: int) -> int:
    return row.per_mille[:garments][-1] if garments else 0


def bonus_steps(row: OutfitSetRow) -> dict[int, int]:
    """By each size of the bonus, the fewest garments that give it."""
    sizes = row.per_mille[: len(GARMENTS)]
    return {size: sizes.index(size) + 1 for size in sizes if size}


def outfit_gains(content: Content, looks: Iterable[str]) -> Iterator[Gain]:
    """Of wearing these together: each garment's perk, and then each set's bonus."""
    garments = [row for row in map(content.meta.outfits.get, looks) if row]
    yield from (Gain(Feature.WARDROBE, row.perk, row.per_mille) for row in garments)
    for name, count in Counter(row.set for row in garments).items():
        row = content.meta.outfit_sets[name]
        yield Gain(Feature.WARDROBE, row.perk, set_bonus(row, count))


def favour_size(row: FavourRow, level: int) -> int:
    return row.base + row.growth * (level - 1) if level else 0


def gains(world: World) -> Iterator[Gain]:
    index, meta = world.content.meta, world.state.meta
    if is_open(world, Feature.WARDROBE):
        yield from outfit_gains(world.content, (worn(world, kind).id for kind in GARMENTS))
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
