"""The main chain: what has been discovered, and the goal at its end."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.content.pieces import PieceRow
from game.liveops.mechanics.boards.boards import Boards
from game.ui.events.parts import draw_chips
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, inset, stack
from game.ui.kit.ornaments import picture_or_silhouette
from game.ui.kit.widgets import bar, header
from game.ui.pictures import PORTAL, piece_picture
from game.ui.popups.chain import ChainPopup
from game.ui.stage import Stage

CHAIN_HEIGHT = 262

_LINES = 2
_MOST_IN_A_LINE = 7
_GOAL = 96
_LARGEST_LINK = 58


def link_places(rect: FRect, live: Boards) -> dict[str, FRect]:
    """By piece, the goal among them."""
    inside = Cutter(inset(rect, 12, 0))
    inside.top(22)
    inside.bottom(12)
    goal = Cutter(inside.top(_GOAL, 6)).left(_GOAL)
    links = live.world.content.chain_of(live.goal.id)[: live.goal.level - 1]
    lines = max(_LINES, ceil_div(len(links), _MOST_IN_A_LINE))
    columns = ceil_div(len(links), lines)
    places = (
        centred(place.center, min(place.size))
        for line in stack(inside.rest, lines, 4, _LARGEST_LINK)
        for place in centred_row(line, columns, _LARGEST_LINK, 3)
    )
    return {row.id: place for row, place in zip(links, places, strict=False)} | {live.goal.id: goal}


def draw_chain(stage: Stage, rect: FRect, live: Boards) -> None:
    kit, places = stage.kit, link_places(rect, live)
    kit.canvas.plate(rect, theme.READY_PANEL if live.complete else theme.PANEL)
    header(kit, rect, kit.say(f"chain.{live.goal.chain}"))
    for piece, place in places.items():
        _draw_link(stage, place, live, stage.game.content.pieces[piece])
    goal = places[live.goal.id]
    _draw_goal(stage, FRect(goal.right + 10, goal.y, rect.right - goal.right - 24, _GOAL), live)


def _draw_link(stage: Stage, place: FRect, live: Boards, row: PieceRow) -> None:
    kit, highest, is_goal = stage.kit, live.highest_of(row.chain), row is live.goal
    found = row.level <= highest
    known = found or is_goal
    name = stage.name_of(row.id) if known else kit.say("chain.unknown")
    show_chain = partial(_show_chain, stage, row.id) if known else None
    kit.controls.add(Control(f"find.{row.level}", place, show_chain, name))
    ahead = theme.MARKED_WELL if is_goal or row.level == highest + 1 else theme.WELL
    kit.canvas.plate(place, theme.GOOD_WELL if found else ahead)
    picture_or_silhouette(kit, piece_picture(row.id), place.center, place.width * 0.92, known)
    if is_goal:
        mark = "icons/tick" if found else "icons/crown"
        kit.canvas.icon(mark, (place.left + 10, place.top + 8), 32)
    elif any(live.piece_for(floor.opens_with or "") == row.id for floor in live.floors):
        kit.canvas.icon(PORTAL, (place.right - 7, place.bottom - 7), 24)


def _draw_goal(stage: Stage, rect: FRect, live: Boards) -> None:
    kit, prize, (have, need) = stage.kit, live.row.grand_prize, live.completion
    inside = Cutter(rect if prize else inset(rect, 0, 14))
    words = kit.say("side.goal.found" if live.complete else "side.goal")
    kit.canvas.text(words, theme.SMALL_LABEL, inside.top(16), "left")
    kit.canvas.text(stage.name_of(live.goal.id), theme.LABEL, inside.top(24, 1), "left")
    bar(kit, inside.top(22, 1), have / need, f"{have} / {need}", style_of(live).fill)
    if prize:
        caption = inside.left(inside.rest.width - 36 * min(3, len(prize)), 2)
        kit.canvas.text(kit.say("event.grand_prize"), theme.SMALL_CAPTION, caption, "left")
        draw_chips(stage, "grand_prize", inside.rest.inflate(0, 2), prize)


def _show_chain(stage: Stage, piece: str) -> None:
    stage.scenes.push(ChainPopup(stage, piece))
