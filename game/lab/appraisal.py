"""What an open order costs in energy, and what it pays for that."""

from fractions import Fraction
from typing import NamedTuple

from game.core.orders.cost import best_yields, cost_in_energy
from game.core.orders.demand import energy_in, units_lacking
from game.core.orders.state import Order
from game.core.world import World


class Appraisal(NamedTuple):
    order: Order
    listed: int
    """The sum of its pieces' equiv_energy."""
    cost: int
    """With the generators that the player has."""
    lacking: int
    """Of that cost, what is still to be spent if all the stock goes to this order."""

    @property
    def coins_per_energy(self) -> Fraction | None:
        return Fraction(self.order.coins, self.cost) if self.cost else None


def appraise(world: World) -> list[Appraisal]:
    return [
        Appraisal(
            order,
            energy_in(world.content, order.pieces),
            cost_in_energy(world, order.pieces),
            _energy_lacking(world, order),
        )
        for order in world.state.orders.open
    ]


def _energy_lacking(world: World, order: Order) -> int:
    content, yields, total = world.content, best_yields(world), Fraction()
    for chain in {content.pieces[piece].chain for piece in order.pieces}:
        pieces = [piece for piece in order.pieces if content.pieces[piece].chain == chain]
        units = sum(map(content.units_of, pieces))
        per_unit = (
            1 / yields[chain] if yields.get(chain) else Fraction(energy_in(content, pieces), units)
        )
        total += per_unit * units_lacking(world, chain, [order])
    return round(total)
