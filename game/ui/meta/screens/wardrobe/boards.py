"""The skins, each as a small board, and the player's own board in the one that is picked."""

from collections.abc import Container, Mapping

from pygame import FRect

from game.base.grid import Cell, Grid
from game.content.player import LookKind, LookRow
from game.core.board.state import Piece
from game.core.orders.demand import spoken_for
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Cutter, in_rows, inset, split
from game.ui.kit.widgets import SNOWCAP_MASTER
from game.ui.meta.screens.wardrobe.rack import Rack, Shelf
from game.ui.pictures import FROST, piece_picture, snow_picture
from game.ui.scenes.board.layout import FRAME, CellMap
from game.ui.scenes.board.skin import Skin, paint_board, skin_of, trim_rect

_EASEL = "meta/wardrobe/easel"
_COLUMNS = 3
_SCALE = 0.6
_SHORTEST_TRIM = 270
_SAMPLE_GRID = Grid(3, 3)


def _sample(world: World) -> dict[Cell, Piece]:
    """The best of an everyday chain, on every other tile."""
    chain = world.content.chain_of(world.content.tables.orders.fallback_piece)
    cells = _SAMPLE_GRID.cells[::2]
    return {cell: Piece(row.id) for cell, row in zip(cells, chain[-len(cells) :], strict=False)}


def _draw_short_trim(canvas: Canvas, frame: FRect, skin: Skin) -> None:
    """Its middle is left out, as the whole of it would have to be squeezed."""
    if skin.trim is None:
        return
    place = trim_rect(frame, skin, _SCALE)
    whole = FRect(place.topleft, (max(place.width, _SHORTEST_TRIM), place.height))
    ends = whole, whole.move_to(right=place.right)
    for half, end in zip(split(place, 2, 0), ends, strict=True):
        with canvas.clipped(half.inflate(1, 2)):
            canvas.picture(skin.trim, end, SNOWCAP_MASTER)


class BoardRack(Rack):
    name, kinds, shelves_in_view = "boards", (LookKind.SKIN,), 2

    def shelves(self) -> list[Shelf]:
        return in_rows(self.looks, _COLUMNS)

    def draw_showcase(self, rect: FRect, foot: FRect) -> None:
        board, look = self.stage.game.world.main_board, self.fitting.shown(LookKind.SKIN)
        easel = FRect(rect.x, rect.y + 20, rect.width, foot.bottom - rect.y - 20)
        self.kit.canvas.picture(_EASEL, easel)
        lift = 12 * (1 - self.fitting.settled(look.kind))
        area = FRect(easel.x + 10, easel.y + 64 - lift, easel.width - 20, 324)
        cells = CellMap(board.grid, area)
        self._draw_board(cells, look, board.pieces, self.stage.ask(spoken_for))

    def draw_shelf(self, rect: FRect, shelf: Shelf) -> None:
        self.draw_cards(rect, shelf, _COLUMNS, self._draw_skin)

    def _draw_skin(self, rect: FRect, look: LookRow) -> None:
        inside = Cutter(inset(rect, 6, 8))
        self.kit.canvas.text(self.stage.name_of(look.id), theme.LABEL, inside.bottom(28))
        inside.top(12)
        cells = CellMap(_SAMPLE_GRID, inset(inside.rest, 10))
        self._draw_board(cells, look, self.stage.ask(_sample), _SAMPLE_GRID.cells[4:5])

    def _draw_board(
        self,
        cells: CellMap,
        look: LookRow,
        pieces: Mapping[Cell, Piece],
        wanted: Container[Cell],
    ) -> None:
        """Without the marks of the real board, which are too large for it."""
        canvas, content = self.kit.canvas, self.stage.game.content
        skin = skin_of(content.meta.skins.get(look.id))
        paint_board(canvas, cells, skin._replace(trim=None), _SCALE)
        _draw_short_trim(canvas, cells.rect.inflate(2 * FRAME * _SCALE, 2 * FRAME * _SCALE), skin)
        for cell, piece in pieces.items():
            tile, picture = cells.tiles[cell], piece_picture(piece.id)
            if piece.is_hidden:
                canvas.icon(snow_picture(content.snow_at(cell)), tile.center, cells.pitch)
            elif piece.is_covered:
                canvas.plate(tile, theme.COLD_TILE)
                canvas.icon(picture, tile.center, tile.width * 0.85, tint=theme.FROZEN)
                canvas.icon(FROST, tile.center, cells.pitch)
            else:
                if cell in wanted:
                    canvas.plate(tile, theme.WANTED_TILE)
                canvas.icon(picture, tile.center, tile.width)
