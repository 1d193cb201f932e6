"""Under a boost, a low piece would never find its twin. So the tap makes that twin instead."""

from game.base.units import CERTAIN, Ppm
from game.core.explanations import Candidate, Decision
from game.core.production.events import DropStage
from game.core.production.terms import Figure, Step, Why, decision
from game.core.production.turn import Drop, Turn


def offer(turn: Turn, chain: str, odds: Ppm = CERTAIN) -> Drop | None:
    """The lowest piece that the boost would jump and that an order or a lone twin needs."""
    if not turn.lift or not turn.world.content.tables.switches.down_level:
        return None
    for lift, (piece, spare) in enumerate(_spares(turn, chain).items()):
        if spare < 0 or spare % 2:
            return Drop(piece, lift, DropStage.DOWN_LEVEL, odds)
    return None


def explain(turn: Turn, chain: str) -> Decision:
    """A candidate's weight is how many of it are spare."""
    if not turn.world.content.tables.switches.down_level:
        return decision(Step.DOWN_LEVEL, why=Why.SWITCHED_OFF)
    if not turn.lift:
        return decision(Step.DOWN_LEVEL, why=Why.NO_BOOST)
    spares, chosen, why = _spares(turn, chain), "", Why.ALL_PAIRED
    if drop := offer(turn, chain):
        chosen = drop.piece
        why = Why.ORDER_LACKS_IT if spares[chosen] < 0 else Why.NEEDS_A_TWIN
    candidates = [
        Candidate(piece, spare, CERTAIN if piece == chosen else 0, piece == chosen)
        for piece, spare in spares.items()
    ]
    return decision(Step.DOWN_LEVEL, chosen, why, {Figure.CHAIN: chain}, candidates)


def _spares(turn: Turn, chain: str) -> dict[str, int]:
    """Of each level that the boost would jump, what the board has beyond the orders' needs."""
    world = turn.world
    on_board = turn.board.free_ids()
    wanted = [piece for order in world.state.orders.open for piece in order.pieces]
    stored = [piece.id for piece in world.state.warehouse.pieces]
    return {
        row.id: on_board.count(row.id) - max(0, wanted.count(row.id) - stored.count(row.id))
        for row in world.content.chains[chain][: turn.lift]
    }
