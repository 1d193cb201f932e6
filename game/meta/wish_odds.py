"""The odds of a wish. The draw and the table that is published both come from here."""

from fractions import Fraction
from typing import NamedTuple

from game.base.chance import Odds
from game.base.units import CERTAIN, Ppm
from game.content.meta.well import Rarity, WishPoolRow, WishRow
from game.core.player.looks import owns
from game.core.world import World

PUBLISHED_STEP: Ppm = 10
"""A thousandth of a percent."""


class Prospect(NamedTuple):
    item: str
    amount: int
    rarity: Rarity
    odds: Ppm
    is_favoured: bool


def is_missing(world: World, item: str) -> bool:
    """True of a look or a pet that the player lacks, and of such a pet's shard."""
    content = world.content
    if look := content.looks.get(item):
        return not owns(world, look)
    pet = content.meta.companion_of_shard.get(item, item)
    return pet in content.meta.companions and pet not in world.state.meta.pets.levels


def wishes_to_pity(world: World, pool: WishPoolRow) -> int:
    """The wishes until a grand prize is sure. With 1, it is the next."""
    return max(1, pool.pity - world.state.meta.pity.get(pool.id, 0))


def row_odds(world: World, pool: WishPoolRow, *, by_pity: bool) -> Odds[int]:
    """By the row's index in its pool."""
    rows = enumerate(world.content.meta.wishes[pool.id])
    return Odds({n: row.weight for n, row in rows if not by_pity or row.rarity is Rarity.GRAND})


def item_odds(world: World, pool: WishPoolRow, row: WishRow) -> Odds[str]:
    """The bias works within a row, so that it never changes the odds of a rarity."""
    return Odds({one: pool.missing_percent if is_missing(world, one) else 100 for one in row.items})


def _rounded(shares: list[Fraction]) -> list[Ppm]:
    """To published steps, with the same sum: those that would lose most are rounded up."""
    steps = [share * CERTAIN / PUBLISHED_STEP for share in shares]
    spare = round(sum(steps)) - sum(map(int, steps))
    raised = sorted(range(len(steps)), key=lambda n: -(steps[n] % 1))[:spare]
    return [(int(step) + (n in raised)) * PUBLISHED_STEP for n, step in enumerate(steps)]


def prospects(world: World, pool: WishPoolRow) -> list[Prospect]:
    """The published odds of a wish without pity, the rarest first. They add up exactly."""
    rows, found = world.content.meta.wishes[pool.id], []
    by_rarity = [[row for row in rows if row.rarity is rarity] for rarity in reversed(Rarity)]
    weights = [sum(row.weight for row in group) for group in by_rarity]
    shares = _rounded([Fraction(weight, sum(weights)) for weight in weights])
    for group, weight, share in zip(by_rarity, weights, shares, strict=True):
        prizes, parts = list[Prospect](), list[Fraction]()
        for row in group:
            odds = item_odds(world, pool, row)
            for item, bias in odds.weights.items():
                is_favoured = is_missing(world, item) and bias > min(odds.weights.values())
                prizes.append(Prospect(item, row.amount, row.rarity, 0, is_favoured))
                parts.append(Fraction(share * row.weight * bias, CERTAIN * weight * odds.total))
        found += [one._replace(odds=ppm) for one, ppm in zip(prizes, _rounded(parts), strict=True)]
    return found
