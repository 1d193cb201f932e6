"""What the workbench draws over the game: the hint, faults, orders' costs and a piece in hand."""

from pygame import FRect

from game.lab.appraisal import appraise
from game.ui.dev import look
from game.ui.dev.desk import Desk
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.pictures import piece_picture

_FAULTS_SHOWN = 4
_LONGEST_FAULT = 300
_WIDEST_BANNER = 780
_CLEAR_OF_REROLL = 38


def draw_hint(canvas: Canvas, text: str) -> None:
    tag = FRect(4, canvas.bounds.bottom - 24, canvas.measure(text, look.BRIGHT) // 8 * 8 + 26, 21)
    canvas.plate(tag, look.TAG, 0.9)
    canvas.text(text, look.BRIGHT, inset(tag, 9, 0), "left")


def draw_banner(
    canvas: Canvas, room: FRect, title: str, faults: list[str], plate: theme.Plate
) -> None:
    """At the foot of the room. It takes no clicks, so play goes on beneath it."""
    width = min(_WIDEST_BANNER, room.width - 2 * theme.GAP)
    lines = [fault[:_LONGEST_FAULT] for fault in faults[:_FAULTS_SHOWN]]
    lines += [f"… +{len(faults) - _FAULTS_SHOWN}"] * (len(faults) > _FAULTS_SHOWN)
    heights = [canvas.paragraph_size(line, look.BRIGHT, width - 32).y + 2 for line in lines]
    box = FRect(0, 0, width, sum(heights) + 52)
    box.midbottom = room.centerx, room.bottom - 30
    canvas.plate(box, plate)
    inside = Cutter(inset(box, 14, 10))
    top = Cutter(inside.top(26, 6))
    canvas.icon("icons/warning", top.left(26, 8).center, 26)
    canvas.text(title, look.BRIGHT_HEADING, top.rest, "left")
    for line, height in zip(lines, heights, strict=True):
        canvas.paragraph(line, look.BRIGHT, inside.top(height), "left")


def draw_order_costs(desk: Desk, canvas: Canvas, picked: int | None) -> None:
    """At the panel's scale, so that they stay legible while the game is small."""
    board, ratio = desk.app.board, desk.kit.canvas.scale / canvas.scale
    for one in desk.app.stage.ask(appraise):
        card = board.order_cards.get(one.order.id)
        if card is None or not board.layout.orders.inflate(0, 8).collidepoint(card.midtop):
            continue
        if one.order.id == picked:
            canvas.plate(FRect([side * ratio for side in card]).inflate(4, 4), theme.SPOTLIGHT)
        text = str(one.cost)
        tag = centred((0, card.top * ratio + 2), canvas.measure(text, look.BRIGHT) + 27, 18)
        tag.left = (card.left + _CLEAR_OF_REROLL) * ratio
        canvas.plate(tag, look.TAG)
        canvas.text(text, look.BRIGHT, inset(tag, 6, 0), "left")
        canvas.icon("icons/energy", (tag.right - 11, tag.centery), 15)


def draw_piece_in_hand(desk: Desk, piece: str) -> None:
    canvas, cells = desk.kit.canvas, desk.app.board.layout.cells
    canvas.plate(cells.rect.inflate(10, 10), theme.SPOTLIGHT)
    if cell := cells.cell_at(desk.kit.controls.pointer):
        canvas.plate(cells.tiles[cell], theme.PARTNER_TILE)
        canvas.icon(piece_picture(piece), cells.centres[cell], cells.pitch, alpha=0.85)
