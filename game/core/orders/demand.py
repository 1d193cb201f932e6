"""What orders want, and what the player can make."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.base.grid import Cell
from game.content.content import Content
from game.core.orders.state import Order
from game.core.world import World


def wanted(world: World) -> Counter[str]:
    """The pieces that the open orders ask for."""
    return Counter(piece for order in world.state.orders.open for piece in order.pieces)


def held(world: World) -> Counter[str]:
    """The free pieces on the main board, and those in the warehouse."""
    return Counter(held_ids(world))


def held_ids(world: World) -> list[str]:
    """As `held`, in a list."""
    return world.main_board.free_ids() + [piece.id for piece in world.state.warehouse.pieces]


def lacking(world: World) -> Counter[str]:
    """The pieces that are wanted and not held. Lower pieces of their chains do not count."""
    return wanted(world) - held(world)


def units_lacking(world: World, chain: str, orders: Iterable[Order] | None = None) -> int:
    """The first-level pieces of a chain still to be made for these orders, or for all."""
    units, state = world.content.units[chain], world.state
    orders = state.orders.open if orders is None else orders
    needs = [-units[piece] for order in orders for piece in order.pieces if piece in units]
    if not needs:
        return 0
    haves = [units[piece] for piece in held_ids(world) if piece in units]
    # Lower pieces count towards higher ones, and never the reverse.
    balance = short = 0
    for amount in sorted(haves + needs, key=abs):
        balance += amount
        short = max(short, -balance)
    return short


def spoken_for(world: World) -> set[Cell]:
    """The cells of the pieces that open orders are counting on. Further copies are spare."""
    unmet, cells = wanted(world), set()
    for cell, piece in world.main_board.free_pieces():
        if unmet[piece.id]:
            unmet[piece.id] -= 1
            cells.add(cell)
    return cells


def makeable_with(content: Content, pieces: Iterable[str]) -> set[str]:
    """All that the generators among these pieces can lead to."""
    return set[str]().union(*map(content.makes.__getitem__, content.makes.keys() & pieces))


def generators_held(world: World) -> set[str]:
    return world.content.makes.keys() & held_ids(world)


class _Reach(NamedTuple):
    generators: set[str]
    pieces: frozenset[str]


def makeable(world: World) -> frozenset[str]:
    """All that the player's generators lead to, and the fallback, whose generator is never lost."""
    content, kept, generators = world.content, world.derived.get(_Reach), generators_held(world)
    if not isinstance(kept, _Reach) or kept.generators != generators:
        made = makeable_with(content, generators) | {content.tables.orders.fallback_piece}
        kept = world.derived[_Reach] = _Reach(generators, frozenset(made))
    return kept.pieces


def energy_in(content: Content, pieces: Iterable[str]) -> int:
    return sum(content.pieces[piece].equiv_energy for piece in pieces)


def difficulty_of(content: Content, pieces: Iterable[str]) -> int:
    return sum(content.pieces[piece].diff_score for piece in pieces)


def in_trays(world: World) -> list[Order]:
    return [order for order in world.state.orders.open if order.tray is not None]
