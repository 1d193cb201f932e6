"""The heart of play: producing and merging towards the orders."""

from game.base.grid import Cell
from game.core.board.hints import possible_merges
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.orders.rerolling import Reroll
from game.core.production.boost import SetBoost, usable_boosts
from game.lab.bot.outlook import Outlook, Suggestions

_TOO_MUCH_ENERGY_FOR_AN_ORDER = 300
_BOOSTED_DROPS_IN_A_GOAL = 4


def merge(outlook: Outlook) -> Suggestions:
    """Only with pieces that no order is counting on, and into ice before anything else."""
    pieces, neighbours = outlook.board.pieces, outlook.board.grid.neighbours

    def covered_neighbours(cell: Cell) -> int:
        return sum(other in pieces and pieces[other].is_covered for other in neighbours[cell])

    pairs = list(possible_merges(outlook.content, outlook.board, leave=outlook.spoken_for))
    yield from (Move(*pair) for pair in pairs if pieces[pair[1]].is_covered)
    yield from (Move(*sorted(pair, key=covered_neighbours)) for pair in pairs)


def reroll(outlook: Outlook) -> Suggestions:
    for order in outlook.state.orders.open:
        if outlook.energy_to_finish(order) > _TOO_MUCH_ENERGY_FOR_AN_ORDER:
            yield Reroll(order.id)


def produce(outlook: Outlook) -> Suggestions:
    for cell, goal in outlook.useful_generators:
        piece = outlook.board.pieces[cell]
        if piece.charge is None or not piece.charge.taps:
            continue
        # A boost that is large beside the goal would overshoot it.
        most = max(1, outlook.content.units_of(goal) // _BOOSTED_DROPS_IN_A_GOAL)
        boost = max(boost for boost in usable_boosts(outlook.world) if boost <= most)
        if boost != outlook.state.fortune.boost and outlook.content.generators[piece.id].boosted:
            yield SetBoost(boost)
        yield Tap(cell)
