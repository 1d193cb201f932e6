"""The strip above the selected piece: the innkeeper's advice, or a sale that can be undone."""

from collections.abc import Callable

from pygame import FRect

from game.core.board.state import Sale
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, button, slot
from game.ui.pictures import GUIDE, piece_picture, portrait
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.advice import advice
from game.ui.stage import Stage


def draw_note(stage: Stage, rect: FRect, actions: BoardActions) -> None:
    if actions.last_sale:
        draw_undo(stage, rect, actions.last_sale, actions.undo)
    elif stage.kit.settings.hints and not stage.guide_is_speaking:
        draw_advice(stage.kit, rect, portrait(GUIDE), stage.kit.say(advice(stage)))


def draw_advice(kit: Kit, rect: FRect, face: str, words: str) -> None:
    kit.canvas.plate(rect, theme.PANEL)
    speech(kit, inset(rect, 8).move(0, -2), face, words, theme.ADVICE)


def draw_undo(stage: Stage, rect: FRect, sale: Sale, on_undo: Callable[[], None]) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 8).move(0, -2))
    kit.canvas.plate(rect, theme.PANEL)
    well = inside.left(inside.rest.height, 10)
    piece = sale.sold.piece.id
    slot(kit, well, piece_picture(piece))
    label = Icon("icons/undo"), kit.say("undo")
    button(kit, "undo", inset(inside.right(116, 6), 2, 3), label, on_undo, theme.BLUE)
    what = kit.say("info.sold" if sale.coins else "info.discarded", name=kit.say(f"piece.{piece}"))
    kit.canvas.paragraph(what, theme.ADVICE, inside.rest, "left")
