"""Under a boost, a low piece would never find its twin. So the tap makes that twin instead."""

from game.base.units import CERTAIN, Ppm
from game.core.production.events import DropStage
from game.core.production.turn import Drop, Turn


def offer(turn: Turn, chain: str, odds: Ppm = CERTAIN) -> Drop | None:
    world = turn.world
    if not turn.lift or not world.content.tables.switches.down_level:
        return None
    on_board = [piece.id for piece in turn.board.pieces.values() if piece.is_free]
    wanted = [piece for order in world.state.orders.open for piece in order.pieces]
    stored = [piece.id for piece in world.state.warehouse.pieces]
    for lift, row in enumerate(world.content.chains[chain][: turn.lift]):
        spare = on_board.count(row.id) - max(0, wanted.count(row.id) - stored.count(row.id))
        if spare < 0 or spare % 2:
            return Drop(row.id, lift, DropStage.DOWN_LEVEL, odds)
    return None
