"""Where things stand on the board page: orders left, board centre, and all else right."""

from math import floor

from pygame import FRect, Vector2
from pygame.typing import Point

from game.base.grid import Cell, Grid, position
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset

FRAME = 14

_WIDEST_BOARD = 600
_WIDEST_SIDE = 390
_TIGHT_GAP = 8
_GOAL_HEIGHT = 150
_GIFTS_HEIGHT = 88
_PERCH_WIDTH = 96
_NOTE_HEIGHT = 68
_INFO_HEIGHT = 284
_DOCK_HEIGHT = 76


class CellMap:
    """Between the cells of a board and points on the screen."""

    def __init__(self, grid: Grid, area: FRect) -> None:
        self.grid = grid
        self.pitch = floor(min(area.width / grid.columns, area.height / grid.rows))
        self.rect = centred(area.center, self.pitch * grid.columns, self.pitch * grid.rows)
        self.centres = {
            cell: (Vector2(position(cell)) + Vector2(0.5, 0.5)) * self.pitch + self.rect.topleft
            for cell in grid.cells
        }
        self.tiles = {
            cell: centred(centre, self.pitch - 3) for cell, centre in self.centres.items()
        }

    def cell_at(self, point: Point) -> Cell | None:
        """The lines between tiles belong to cells too, so that no drop falls through."""
        offset = (Vector2(point) - self.rect.topleft) / self.pitch
        return self.grid.at(floor(offset.x), floor(offset.y))


class BoardLayout:
    def __init__(self, bounds: FRect, grid: Grid, rail: float = 0, perch: bool = False) -> None:
        """`rail` is the width of the events' icons at the far right, if there are any."""
        self.bounds = FRect(bounds)
        height = theme.DESIGN_SIZE[1] - theme.HUD_HEIGHT - 8
        gap, beside = (theme.GAP + 2, 0) if not rail else (_TIGHT_GAP, rail + _TIGHT_GAP)
        middle = bounds.centerx - beside / 2, (bounds.bottom + theme.HUD_HEIGHT - 8) / 2
        self.cells = CellMap(grid, inset(centred(middle, _WIDEST_BOARD, height), FRAME))
        self.frame = self.cells.rect.inflate(2 * FRAME, 2 * FRAME)

        side = min(_WIDEST_SIDE, self.frame.left - theme.GAP - gap)
        page = Cutter(centred(middle, self.frame.width + 2 * (side + gap), height - 4))
        self.rail = FRect(page.rest.right + _TIGHT_GAP, page.rest.top, rail, page.rest.height)
        self.orders = page.left(side)
        right = Cutter(page.right(side))
        right.top(12)
        self.goal = right.top(_GOAL_HEIGHT, 20)
        row = Cutter(right.top(_GIFTS_HEIGHT))
        # The pet's ears reach into the gap above the row.
        self.perch = row.left(_PERCH_WIDTH, 6).inflate(0, 16).move(0, -6) if perch else None
        self.gifts = row.rest
        self.dock = right.bottom(_DOCK_HEIGHT, 8)
        self.info = right.bottom(_INFO_HEIGHT, 7)
        self.note = right.bottom(_NOTE_HEIGHT)
