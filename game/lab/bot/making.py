"""The heart of play: producing and merging towards the orders."""

from itertools import combinations

from game.base.grid import Cell
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver
from game.core.production.boost import SetBoost, obstacle_to_boost
from game.lab.bot.outlook import Outlook, Suggestions

_TOO_MUCH_ENERGY_FOR_AN_ORDER = 300
_BOOSTED_DROPS_IN_A_GOAL = 4


def deliver(outlook: Outlook) -> Suggestions:
    for order, missing, _ in outlook.plans:
        if not missing:
            yield Deliver(order.id)


def merge(outlook: Outlook) -> Suggestions:
    """Only with pieces that no order is counting on, and into ice before anything else."""
    free, iced, mergeable = outlook.free, outlook.iced, outlook.knowledge.mergeable
    for piece, target in iced.items():
        if piece in free and piece in mergeable:
            for cell in _unopened_spares(outlook, piece):
                yield Move(cell, target)
    for piece in sorted(outlook.twins & mergeable):
        for source, target in combinations(_unopened_spares(outlook, piece), 2):
            if iced and _covers_beside(outlook, source) > _covers_beside(outlook, target):
                source, target = target, source
            yield Move(source, target)


def _unopened_spares(outlook: Outlook, piece: str) -> list[Cell]:
    pieces, spares = outlook.board.pieces, outlook.spares(piece)
    if piece not in outlook.knowledge.to_open:
        return spares
    return [cell for cell in spares if not ((chest := pieces[cell].chest) and chest.opened)]


def _covers_beside(outlook: Outlook, cell: Cell) -> int:
    pieces, neighbours = outlook.board.pieces, outlook.board.grid.neighbours[cell]
    return len([other for other in neighbours if other in pieces and pieces[other].is_covered])


def reroll(outlook: Outlook) -> Suggestions:
    if outlook.state.orders.next_reroll_at <= outlook.state.now:
        for order, _, energy in outlook.plans:
            if energy > _TOO_MUCH_ENERGY_FOR_AN_ORDER:
                yield Reroll(order.id)


def produce(outlook: Outlook) -> Suggestions:
    for cell, goal in outlook.useful_generators():
        piece = outlook.board.pieces[cell]
        if piece.charge is None or not piece.charge.taps:
            continue
        boost = _boost_for(outlook, goal)
        if boost != outlook.state.fortune.boost and outlook.content.generators[piece.id].boosted:
            yield SetBoost(boost)
        yield Tap(cell)


def _boost_for(outlook: Outlook, goal: str) -> int:
    """A boost that is large beside the goal would overshoot it."""
    most = outlook.content.units_of(goal) // _BOOSTED_DROPS_IN_A_GOAL
    for boost, least_energy in outlook.knowledge.boosts:
        if (
            boost <= most
            and least_energy <= outlook.energy
            and not obstacle_to_boost(outlook.world, boost)
        ):
            return boost
    return 1
