"""The counts that many features share, taken once a tap."""

from collections import Counter

from game.content.board import Cover
from game.core.orders.demand import held, units_lacking, wanted
from game.core.production.turn import Turn


class Survey:
    def __init__(self, turn: Turn) -> None:
        world, pieces = turn.world, turn.board.pieces.values()
        self.turn, self.content, self.state = turn, world.content, world.state
        self.on_board = turn.board.stock()
        self.frozen = Counter(piece.id for piece in pieces if piece.cover is Cover.HALF)
        self.held, self.wanted = held(world), wanted(world)
        self.lacking = self.wanted - self.held
        self.lacking_by_order = [Counter(one.pieces) - self.held for one in world.state.orders.open]
        """As if each order had the whole stock to itself."""
        self.units_lacking = {
            lane.chain: units_lacking(world, lane.chain) for lane in turn.lanes if lane
        }


def percent(part: int, whole: int) -> int:
    return 100 * part // whole if whole else 0
