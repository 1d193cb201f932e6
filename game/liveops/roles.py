"""The roles of the pieces on events' boards, and which of them a run has discovered.

A role is a piece's name without its theme, such as MainChess05, so one table serves every theme.
"""

from collections.abc import Mapping

from game.content.content import Content
from game.content.economy import Rewards
from game.content.pieces import PieceRow
from game.core.activities.progress import BoardsProgress, PassProgress
from game.core.activities.state import Run
from game.core.world import World
from game.liveops.live import AnyLive


def row_for(content: Content, theme: str, role: str) -> PieceRow:
    return content.pieces[content.liveops.piece_for(theme, role)]


def is_found(content: Content, theme: str, found: Mapping[str, int], role: str) -> bool:
    """True if a run has discovered this role, or a higher one, as tickets can skip levels."""
    row = content.pieces.get(content.liveops.piece_for(theme, role))
    return row is not None and found.get(row.chain.removeprefix(theme), 0) >= row.level


def recycle_prizes(live: AnyLive) -> None:
    """Recycles the pieces in the unclaimed prizes, as the board that they were for has gone."""
    for prize in live.run.unclaimed:
        prize.rewards = live.index.recycled(prize.rewards)
    live.run.unclaimed = [prize for prize in live.run.unclaimed if prize.rewards]


def change_theme(world: World, run: Run, theme: str) -> None:
    """Each piece that the run holds or owes keeps its role, if a designer has changed the theme."""
    state, progress = world.state, run.progress
    if not isinstance(progress, BoardsProgress | PassProgress) or progress.theme == theme:
        return
    old, progress.theme = progress.theme, theme

    def recast(piece: str) -> str:
        twin = world.content.liveops.piece_for(theme, piece.removeprefix(old))
        return twin if twin in world.content.pieces else piece

    def redressed(rewards: Rewards) -> Rewards:
        return {recast(item): amount for item, amount in rewards.items()}

    for prize in run.unclaimed:
        prize.rewards = redressed(prize.rewards)
    if (purchase := state.store.pending_with(run.activity)) and (seller := purchase.seller):
        purchase.rewards, seller.backlog = redressed(purchase.rewards), redressed(seller.backlog)
    if isinstance(progress, BoardsProgress):
        progress.queue = [recast(piece) for piece in progress.queue]
        for piece in (piece for board in progress.boards for piece in board.pieces.values()):
            piece.id = recast(piece.id)
        forget_sale_on(world, progress)


def forget_sale_on(world: World, progress: BoardsProgress) -> None:
    sale = world.state.last_sale
    if sale and any(board.id == sale.sold.board for board in progress.boards):
        world.state.last_sale = None
