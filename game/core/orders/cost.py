"""What pieces cost in energy with the generators that the player has now."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.content.content import Content
from game.content.pieces import GeneratorKind
from game.core.orders.demand import generators_held
from game.core.world import World

Yields = dict[str, Fraction]
"""By chain, the first-level pieces that one energy makes. A free chain has none."""


def yields_of(content: Content, generator: str) -> Yields:
    row, yields = content.generators[generator], Yields()
    weights = row.main_drops | row.side_drops
    total = sum(weights.values()) * row.energy
    for piece, weight in weights.items() if total else ():
        chain = content.pieces[piece].chain
        yields[chain] = yields.get(chain, 0) + Fraction(weight * content.units_of(piece), total)
    for converter in content.generators.values():
        chain = content.pieces[converter.id].chain
        if converter.kind is GeneratorKind.CONVERTER and yields.get(chain):
            making = content.units_of(converter.id) / yields[chain] / converter.taps
            odds = content.lanes[converter.id].main.odds
            units = sum(content.units_of(one) * weight for one, weight in odds.weights.items())
            made = content.lanes[converter.id].main.chain
            yields[made] = Fraction(units, odds.total) / (making + converter.energy)
    return yields


class _Best(NamedTuple):
    generators: set[str]
    yields: Yields


def best_yields(world: World) -> Yields:
    """The best yield of each chain among the player's generators. Cached until those change."""
    content, kept = world.content, world.derived.get(_Best)
    generators = generators_held(world)
    if not isinstance(kept, _Best) or kept.generators != generators:
        kept = world.derived[_Best] = _Best(generators, {})
        for generator in generators:
            for chain, units in yields_of(content, generator).items():
                kept.yields[chain] = max(units, kept.yields.get(chain, units))
    return kept.yields


def effective_cost(content: Content, yields: Yields, pieces: Iterable[str]) -> Fraction:
    """The energy that these pieces take. One whose chain has no yield counts its equiv_energy."""
    total = Fraction()
    for piece in pieces:
        row = content.pieces[piece]
        units = yields.get(row.chain)
        total += content.units_of(piece) / units if units else row.equiv_energy
    return total


def cost_in_energy(world: World, pieces: Iterable[str]) -> int:
    return round(effective_cost(world.content, best_yields(world), pieces))
