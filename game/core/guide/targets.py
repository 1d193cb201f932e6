"""For each task, the move that would do it now. Without one, its step is passed over."""

from collections.abc import Callable, Iterator

from game.base.grid import Cell
from game.content.flows import Task
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint
from game.core.board.merging import partners
from game.core.board.moving import Move
from game.core.board.state import MINIGAME
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.demand import spoken_for
from game.core.orders.serving import Deliver
from game.core.story.building import Begin, Finish
from game.core.story.chapters import markers
from game.core.story.minigames import next_move
from game.core.warehouse.storing import Store
from game.core.world import World

Moves = Iterator[AnyCommand]


def bubble_cell(world: World) -> Cell | None:
    cells = (cell for cell, piece in world.main_board.occupied() if piece.bursts_at is not None)
    return next(cells, None)


def minigame_moves(world: World) -> Moves:
    if pair := next_move(world):
        yield Move(*pair, MINIGAME)


def _merges(world: World) -> Moves:
    if pair := hint(world):
        yield Move(*pair)


def _spares(world: World) -> Moves:
    """The dearest first, as that is what a player would put away. None that could merge."""
    content, board, needed = world.content, world.main_board, spoken_for(world)
    spare = [
        (content.pieces[piece.id].level, cell)
        for cell, piece in board.free_pieces()
        if piece.id in content.products and not piece.charge and cell not in needed
    ]
    dearest_first = (cell for _, cell in sorted(spare, reverse=True))
    return (Store(cell) for cell in dearest_first if not partners(content, board, cell))


MOVES: dict[Task, Callable[[World], Moves]] = {
    Task.BUILD: lambda world: (Begin(point.id) for point in markers(world)),
    Task.MINIGAME: minigame_moves,
    Task.FINISH: lambda world: iter([Finish()] * (MINIGAME in world.state.boards)),
    Task.MERGE: _merges,
    Task.PRODUCE: lambda world: (Tap(at) for at, p in world.main_board.free_pieces() if p.charge),
    Task.SERVE: lambda world: (Deliver(order.id) for order in world.state.orders.open),
    Task.GIFT: lambda _: iter([PlaceGift()]),
    Task.STORE: _spares,
}
"""The other tasks are only looked at."""
