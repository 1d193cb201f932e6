"""The frame, bed and tiles of a board, plain or in the skin that the player wears."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pygame import Color, FRect

from game.base.grid import position
from game.content.features import Feature
from game.content.meta.perks import SkinRow
from game.content.player import LookKind
from game.core.player.looks import worn
from game.core.unlocks import is_open
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Plate
from game.ui.kit.widgets import SNOWCAP, SNOWCAP_MASTER
from game.ui.pictures import trim_picture
from game.ui.scenes.board.layout import FRAME, CellMap


class Skin(NamedTuple):
    frame: Plate = theme.BOARD_FRAME
    bed: Plate = theme.BOARD_BED
    tiles: tuple[Plate, ...] = theme.TILES
    trim: str | None = SNOWCAP
    trim_height: float = 28
    trim_rise: float = 0.42
    """The share of the trim that stands above the frame."""


PLAIN = Skin()


def _mixed(colour: str, other: str, share: float) -> str:
    return Color(colour).lerp(other, share).hex


@cache
def skin_of(row: SkinRow | None) -> Skin:
    """Shades lean towards the outline's colour, as black would make them muddy."""
    if row is None:
        return PLAIN
    frame = replace(
        PLAIN.frame,
        top=_mixed(row.frame, theme.WHITE, 0.15),
        bottom=_mixed(row.frame, row.edge, 0.25),
        edge=row.edge,
        lip=_mixed(row.frame, row.edge, 0.6),
        rim=_mixed(row.frame, theme.WHITE, 0.55),
    )
    bed = replace(PLAIN.bed, top=_mixed(row.bed, row.edge, 0.12), bottom=row.bed, edge=row.edge)
    tiles = tuple(
        replace(tile, top=top, bottom=_mixed(top, row.bed, 0.1), lip=_mixed(top, row.bed, 0.35))
        for tile, top in zip(PLAIN.tiles, (row.light_tile, row.dark_tile), strict=True)
    )
    return Skin(frame, bed, tiles, trim_picture(row.id), trim_height=44, trim_rise=0.52)


def worn_skin(world: World) -> Skin:
    if not is_open(world, Feature.WARDROBE):
        return PLAIN
    return skin_of(world.content.meta.skins.get(worn(world, LookKind.SKIN).id))


def paint_board(canvas: Canvas, cells: CellMap, skin: Skin, scale: float = 1) -> None:
    """`scale` thins the frame and the trim, for a board in miniature."""
    frame = cells.rect.inflate(2 * FRAME * scale, 2 * FRAME * scale)
    canvas.plate(frame.move(0, 2), skin.frame)
    canvas.plate(cells.rect.inflate(7 * scale, 7 * scale), skin.bed)
    for cell, tile in cells.tiles.items():
        canvas.plate(tile, skin.tiles[sum(position(cell)) % 2])
    if skin.trim:
        canvas.picture(skin.trim, trim_rect(frame, skin, scale), SNOWCAP_MASTER)


def trim_rect(frame: FRect, skin: Skin, scale: float) -> FRect:
    height = skin.trim_height * scale
    return FRect(frame.x - 4, frame.y + 3 - height * skin.trim_rise, frame.width + 8, height)
