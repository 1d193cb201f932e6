"""The tower beside the board: a portal for each floor, to click or to drop a piece on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.board.state import Board
from game.liveops.mechanics.boards.boards import Boards
from game.ui.events.screens.boards import look
from game.ui.events.screens.boards.floor import Floor
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import key_hint
from game.ui.pictures import PORTAL, piece_picture


def draw_portals(kit: Kit, live: Boards, floor: Floor, on_visit: Callable[[int], None]) -> None:
    for number, rect in floor.portals.items():
        board, name = live.board(number), f"portal.{number}"
        here = number == floor.number
        topic = "side.floor.here" if here else "side.floor.tip"
        tooltip = kit.say(topic, number=number) if board else floor.lock_on(number)
        kit.controls.add(Control(name, rect, partial(on_visit, number), tooltip))
        inside = Cutter(inset(rect, 5))
        caption = inside.bottom(22)
        if board is None:
            key = live.piece_for(live.floors[number - 1].opens_with or "")
            _draw_shut(kit, rect, inside.rest, key)
        elif here:
            kit.canvas.plate(rect, look.PRESENT_PORTAL)
            kit.canvas.icon(PORTAL, inside.rest.center, min(inside.rest.size))
            kit.canvas.icon("icons/pin", (rect.left + 14, rect.top + 16), 30)
        else:
            _draw_open(kit, floor, rect, inside.rest, board)
        kit.canvas.text(kit.say("side.floor", number=number), theme.AMOUNT, caption)
        key_hint(kit, (rect.right - 12, rect.top + 12), number)


def _draw_shut(kit: Kit, rect: FRect, arch: FRect, key: str) -> None:
    canvas, size = kit.canvas, min(arch.size)
    canvas.plate(rect, look.SHUT_PORTAL)
    canvas.icon(PORTAL, arch.center, size, alpha=0.55, tint=theme.SHADED)
    canvas.plate(centred(arch.center, size * 0.74), look.KEYHOLE)
    canvas.icon(piece_picture(key), arch.center, size * 0.68)
    canvas.icon("icons/lock", (arch.right - 12, arch.bottom - 14), 30)


def _draw_open(kit: Kit, floor: Floor, rect: FRect, arch: FRect, board: Board) -> None:
    hand, zoom = floor.table.hand, 1.08 if rect.collidepoint(kit.controls.pointer) else 1
    inviting = hand.lifted is not None and board.room > 0
    if inviting:
        zoom = 1.3 if rect.collidepoint(hand.at) else 1.06 + 0.05 * kit.motion.wave(0.7)
    kit.canvas.plate(rect, look.INVITING_PORTAL if inviting else look.PORTAL)
    kit.canvas.icon(PORTAL, arch.center, min(arch.size), zoom)
    room = kit.say("side.floor.room" if board.room else "side.floor.full", count=board.room)
    tag(kit, arch.move(0, -10).midbottom, room, theme.TIP if board.room else theme.BADGE)
