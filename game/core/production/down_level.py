"""Under a boost, a low piece would never find its twin. So the tap makes that twin instead."""

from game.base.units import CERTAIN
from game.core.production.events import DropStage
from game.core.production.turn import Drop, Turn


def offer(turn: Turn) -> Drop | None:
    world = turn.world
    if not turn.lift or not world.content.tables.switches.down_level:
        return None
    on_board = [piece.id for piece in turn.board.pieces.values() if piece.is_free]
    wanted = [piece for order in world.state.orders.open for piece in order.pieces]
    for lift, row in enumerate(world.content.chains[turn.lanes.main.chain][: turn.lift]):
        spare = on_board.count(row.id) - wanted.count(row.id)
        if spare < 0 or spare % 2:
            return Drop(row.id, lift, DropStage.DOWN_LEVEL, CERTAIN)
    return None
