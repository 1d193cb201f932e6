"""The candidates that a tap puts to the model."""

from typing import NamedTuple

from game.base.units import CERTAIN
from game.content.model_pools import ModelPools, Pool
from game.content.pieces import PieceRow
from game.core.production.events import DropStage
from game.core.production.turn import Turn


class Entrant(NamedTuple):
    pool: Pool
    piece: str
    """As its pool names it."""
    boosted: PieceRow
    """As it would land."""


def entrants_of(turn: Turn, pools: ModelPools) -> list[Entrant]:
    """The candidates within their pool's cap, and of the chain that DDA forces, if it does."""
    pieces, forced, entrants = turn.world.content.pieces, turn.forced_chain, []
    for pool in pools:
        for piece in pool.weights:
            boosted = pieces[turn.boosted(piece, DropStage.MODEL, CERTAIN).piece]
            if boosted.level <= pool.cap and forced in (None, boosted.chain):
                entrants.append(Entrant(pool, piece, boosted))
    return entrants
