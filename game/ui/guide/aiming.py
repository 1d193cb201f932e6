"""Where on the screen a move is made, or else the way to the page where it is."""

from game.base.grid import Cell
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.state import MINIGAME
from game.core.board.tapping import Tap
from game.core.bonuses.bubbles import PopBubble
from game.core.chests.choosing import Choose
from game.core.command import AnyCommand
from game.core.orders.serving import Deliver, Serving
from game.core.popups import Dismiss
from game.core.story.building import Begin, Beginning, Finish
from game.core.warehouse.storing import Store
from game.ui.guide.pointer import Aim
from game.ui.popups.minigame import MinigamePopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.story.page import StoryPage
from game.ui.stage import Stage


def at_control(stage: Stage, *names: str, detour: str | None = None) -> Aim | None:
    """The first that is on show."""
    shown = stage.kit.controls.shown
    return next((Aim(shown[name].rect, detour=detour) for name in names if name in shown), None)


def at_cell(stage: Stage, cell: Cell) -> Aim | None:
    top = stage.scenes.top
    return Aim(top.layout.cells.tiles[cell]) if isinstance(top, BoardPage) else None


def aim_at(stage: Stage, move: AnyCommand) -> Aim | None:
    top = stage.scenes.top
    in_story = isinstance(move, Begin | Finish | Dismiss) or (
        isinstance(move, Move) and move.board == MINIGAME
    )
    if isinstance(top, MinigamePopup):
        return _in_minigame(stage, top, move) if in_story else at_control(stage, "close")
    if not top.is_page:
        return None
    if in_story and isinstance(top, StoryPage):
        plan = stage.game.check(move)
        point = plan.point.id if isinstance(plan, Beginning) else stage.game.state.story.under_way
        detour = None if isinstance(plan, Beginning) else "guide.resume"
        return at_control(stage, f"marker.{point}", detour=detour)
    if in_story:
        return at_control(stage, "goal", detour="guide.to_story")
    if isinstance(top, BoardPage):
        return _on_board(stage, top, move)
    return at_control(stage, "to_board", detour="guide.to_board")


def _in_minigame(stage: Stage, popup: MinigamePopup, move: AnyCommand) -> Aim | None:
    if isinstance(move, Move) and stage.kit.controls.shown:
        tiles = popup.table.cells().tiles
        return Aim(tiles[move.source], tiles[move.target])
    return at_control(stage, "finish", "again")


def _on_board(stage: Stage, page: BoardPage, move: AnyCommand) -> Aim | None:
    tiles = page.layout.cells.tiles
    match move:
        case Move():
            return Aim(tiles[move.source], tiles[move.target])
        case Store() if door := at_control(stage, "warehouse"):
            return Aim(tiles[move.cell], door.start)
        case Sell() | PopBubble() if page.hand.selected == move.cell:
            return at_control(stage, "sell" if isinstance(move, Sell) else "pop")
        case Tap() | Choose() | Sell() | PopBubble():
            return Aim(tiles[move.cell])
        case PlaceGift():
            return at_control(stage, "gift" if move.number == 1 else f"gift.{move.number}")
        case Deliver() if isinstance(plan := stage.game.check(move), Serving):
            return at_control(stage, f"serve.{plan.order.id}")
    return None
