"""Where things stand around an event's board: its goals left, and its pieces right."""

from pygame import FRect

from game.base.grid import Grid
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, stack
from game.ui.scenes.board.layout import FRAME, CellMap

_WIDEST_BOARD = 600
_WIDEST_SIDE = 340
_TOWER_WIDTH = 92
_PORTAL_HEIGHT = 132
_GAP = 14


class BoardsLayout:
    def __init__(self, bounds: FRect, grid: Grid, floors: int) -> None:
        self.bounds = FRect(bounds)
        height = theme.DESIGN_SIZE[1] - theme.HUD_HEIGHT - 8
        middle = bounds.centerx, (bounds.bottom + theme.HUD_HEIGHT - 8) / 2
        tower = _TOWER_WIDTH + 8 if floors > 1 else 0
        room = centred(middle, _WIDEST_BOARD - tower, height).move(-tower / 2, 0)
        self.cells = CellMap(grid, inset(room, FRAME))
        frame = self.cells.rect.inflate(2 * FRAME, 2 * FRAME)
        shaft = FRect(frame.right + 8, room.top, _TOWER_WIDTH, room.height)
        self.portals = stack(shaft, floors, 10, _PORTAL_HEIGHT)[::-1] if tower else []
        """From the ground up."""

        margin = (bounds.width - frame.width - tower) / 2 - theme.GAP
        side = min(_WIDEST_SIDE, margin - _GAP)
        # A wider window keeps some of the backdrop in sight between the panels and the board.
        reach = min(margin, side + 4 * _GAP)
        page = Cutter(centred(middle, frame.width + tower + 2 * reach, height - 4))
        self.goals = page.left(side)
        right = Cutter(page.right(side))
        right.top(12)
        self.queue = right.top(254, 8)
        self.note = right.top(68, 7)
        self.info = right.rest
