"""The small signs on a piece: a tick, a bolt, a lock, a timer, a bubble."""

from pygame import FRect
from pygame.typing import Point

from game.base.units import SECOND
from game.content.pieces import GeneratorKind
from game.core.board.skipping import wait_of
from game.core.board.state import Charge, Piece
from game.core.production.boost import lift_of
from game.ui.kit import theme
from game.ui.kit.layout import centred, inset
from game.ui.kit.ornaments import ring, tag
from game.ui.kit.widgets import Icon, Label, bar
from game.ui.pictures import BUBBLE, FROST, PRIZE_COVER, item_picture
from game.ui.stage import Stage


def draw_marks(stage: Stage, piece: Piece, tile: FRect, wanted: bool) -> None:
    kit, content = stage.kit, stage.game.content
    if piece.is_covered:
        kit.canvas.icon(FROST, tile.center, tile.width + 5)
    elif piece.bursts_at is not None:
        _draw_bubble(stage, piece.id, piece.bursts_at, tile)
    elif wanted:
        kit.canvas.icon("icons/tick", (tile.right - 12, tile.bottom - 13), 25)
    elif piece.charge or piece.chest:
        _draw_working(stage, piece, tile)
    if (
        piece.id not in content.merges_into
        and not piece.chest
        and content.pieces[piece.id].level > 1
    ):
        kit.canvas.icon("icons/crown", (tile.left + 13, tile.bottom - 12), 24)
    if kit.settings.level_numbers:
        tag(kit, (tile.x + 12, tile.y + 11), str(content.pieces[piece.id].level))


def _draw_bubble(stage: Stage, piece: str, bursts_at: int, tile: FRect) -> None:
    kit, game = stage.kit, stage.game
    kit.canvas.icon(BUBBLE, tile.center, tile.width + 2)
    life = game.content.tables.merging.bubble_s * SECOND
    ring(kit, inset(tile, -1), (bursts_at - game.state.now) / life)
    price: Label = [Icon("icons/gem"), str(game.content.pieces[piece].gems)]
    tag(kit, (tile.centerx, tile.bottom - 9), price, theme.PRICE_TAG)


def _draw_working(stage: Stage, piece: Piece, tile: FRect) -> None:
    kit, corner = stage.kit, (tile.right - 13, tile.bottom - 15)
    wait = wait_of(stage.game.world, piece)
    if piece.chest and piece.chest.locked and piece.chest.opens_at is None:
        kit.canvas.icon("icons/lock", corner, 28)
    elif wait and wait.remaining > 0:
        track = FRect(tile.x + 4, tile.bottom - 16, tile.width - 22, 13)
        bar(kit, track, 1 - wait.remaining / max(1, wait.length), fill=theme.BLUE_FILL)
        kit.canvas.icon("icons/clock", corner, 28)
    else:
        twinkle = kit.motion.wave(2.4, tile.x / 300)
        kit.canvas.icon("icons/sparkle", (tile.left + 16, tile.top + 16), 26, twinkle)
        icon = _draw_charge(stage, piece.id, piece.charge, tile) if piece.charge else "icons/key"
        kit.canvas.icon(icon, corner, 28, 1 + 0.1 * kit.motion.wave(1.2))


def _draw_charge(stage: Stage, piece: str, charge: Charge, tile: FRect) -> str:
    """Returns the icon for the corner."""
    row, top_right = stage.game.content.generators[piece], (tile.right - 14, tile.top + 11)
    if row.kind is GeneratorKind.CONVERTER:
        tag(stage.kit, top_right, str(charge.taps))
    elif lift := lift_of(stage.game.world, row, charge.taps):
        tag(stage.kit, top_right, f"×{1 << lift}", theme.BOOST_TAG)
    return "icons/hourglass" if row.kind is GeneratorKind.AUTOMATIC else "icons/energy"


def draw_prize(stage: Stage, cell: str, centre: Point, size: float) -> None:
    """A reward cover shows the first thing that it pays."""
    kit, x, y = stage.kit, centre[0], centre[1]
    kit.canvas.icon(PRIZE_COVER, centre, size)
    for item, amount in list(stage.game.content.prize_at(cell).items())[:1]:
        kit.canvas.icon(item_picture(item), (x, y), size * 0.56, 1 + 0.05 * kit.motion.wave(1.8))
        kit.canvas.text(
            str(amount), theme.ON_PICTURE, centred((x + size * 0.14, y + size * 0.24), size * 0.6)
        )
