"""What the host suggests doing next."""

from collections.abc import Iterator

from game.core.board.collecting import worth_of
from game.core.board.hints import possible_merges
from game.core.board.state import Board
from game.liveops.mechanics.boards.boards import Boards


def advice_on(live: Boards, board: Board) -> str:
    """The key of the text."""
    return f"side.advice.{next(_topics(live, board))}"


def _topics(live: Boards, board: Board) -> Iterator[str]:
    """Those that fit, the most pressing first."""
    content, pieces = live.world.content, [piece for _, piece in board.free_pieces()]
    if live.progress.queue and board.room:
        yield "place"
    merges = list(possible_merges(content, board))
    if any(board.pieces[target].is_covered for _, target in merges):
        yield "dig"
    if merges:
        yield "lift" if any(piece.is_hidden for piece in board.pieces.values()) else "merge"
    if any(piece.chest for piece in pieces) and board.room:
        yield "chest"
    if any(piece.id in live.index.exports for piece in pieces):
        yield "tool"
    if any(piece.id in live.index.tokens for piece in pieces):
        yield "experience"
    if any(worth_of(content, piece.id) for piece in pieces):
        yield "collect"
    if not board.room:
        yield "portal" if any(other.room for other in live.progress.boards) else "full"
    yield "serve"
