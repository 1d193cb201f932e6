"""The skins, each as a small board, and the player's own board in the one that is picked."""

from collections.abc import Container, Mapping

from pygame import FRect

from game.base.grid import Cell, Grid
from game.content.player import LookKind, LookRow
from game.core.board.state import Piece
from game.core.orders.demand import spoken_for
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.meta.screens.wardrobe.rack import Rack, Shelf, in_rows
from game.ui.pictures import FROST, piece_picture, snow_picture
from game.ui.scenes.board.layout import CellMap
from game.ui.scenes.board.skin import paint_board, skin_of

_COLUMNS = 3
_SAMPLE_GRID = Grid(3, 3)


def _sample(world: World) -> dict[Cell, Piece]:
    """The best of an everyday chain, on every other tile."""
    chain = world.content.chain_of(world.content.tables.orders.fallback_piece)
    cells = _SAMPLE_GRID.cells[::2]
    return {cell: Piece(row.id) for cell, row in zip(cells, chain[-len(cells) :], strict=False)}


class BoardRack(Rack):
    name, kinds = "boards", (LookKind.SKIN,)
    showcase_width, undo_top, shelves_in_view = 352, 36, 2

    def shelves(self) -> list[Shelf]:
        return in_rows(self.looks, _COLUMNS)

    def draw_showcase(self, rect: FRect) -> None:
        board, look = self.stage.game.world.main_board, self.fitting.shown(LookKind.SKIN)
        area = inset(Cutter(rect).bottom(456), 11)
        cells = CellMap(board.grid, area.move(0, -12 * (1 - self.fitting.settled(look.kind))))
        self._draw_board(cells, look, 0.75, board.pieces, self.stage.ask(spoken_for))

    def draw_shelf(self, rect: FRect, shelf: Shelf) -> None:
        self.draw_cards(rect, shelf, _COLUMNS, self._draw_skin)

    def _draw_skin(self, rect: FRect, look: LookRow) -> None:
        inside = Cutter(inset(rect, 6, 10))
        self.kit.canvas.text(self.stage.name_of(look.id), theme.LABEL, inside.bottom(30))
        cells = CellMap(_SAMPLE_GRID, inset(inside.rest, 10).move(0, 10))
        self._draw_board(cells, look, 0.5, self.stage.ask(_sample), ())

    def _draw_board(
        self,
        cells: CellMap,
        look: LookRow,
        scale: float,
        pieces: Mapping[Cell, Piece],
        wanted: Container[Cell],
    ) -> None:
        """Without the marks of the real board, which are too large for it."""
        canvas, content = self.kit.canvas, self.stage.game.content
        paint_board(canvas, cells, skin_of(content.meta.skins.get(look.id)), scale)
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
