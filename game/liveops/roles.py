"""The roles of the pieces on events' boards, and which of them a run has discovered."""

from collections.abc import Mapping

from game.content.content import Content
from game.content.pieces import PieceRow
from game.liveops.live import AnyLive


def row_for(content: Content, theme: str, role: str) -> PieceRow:
    return content.pieces[content.liveops.piece_for(theme, role)]


def is_found(content: Content, theme: str, found: Mapping[str, int], role: str) -> bool:
    """A higher piece of its chain counts too, as tickets can skip levels."""
    row = content.pieces.get(content.liveops.piece_for(theme, role))
    return row is not None and found.get(row.chain.removeprefix(theme), 0) >= row.level


def drop_board_pieces(live: AnyLive) -> None:
    """From its unclaimed prizes, as the board that they were for has gone."""
    themed = live.index.theme_of_piece
    for prize in live.run.unclaimed:
        prize.rewards = {item: n for item, n in prize.rewards.items() if item not in themed}
    live.run.unclaimed = [prize for prize in live.run.unclaimed if prize.rewards]
