"""A column of events' icons at one side of home. Those that do not fit are folded away."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.liveops.live import AnyLive
from game.liveops.roster import entrances
from game.ui.events.entrances import draw_entrance, waiting_in
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, badge, button
from game.ui.stage import Stage

LEFT, RIGHT = 1, 2
"""As the activities' table numbers them."""

_WIDTH, _PITCH, _MARGIN = 74, 80, 5
_FOLD_HEIGHT = 44
_DRAWER_ROWS = 3


class EventColumn:
    def __init__(self, stage: Stage, side: int) -> None:
        self._stage, self._side = stage, side
        self._is_unfolded = False

    def draw(self, room: FRect) -> None:
        """From the top of its own side of the room, with a drawer that opens inwards."""
        stage = self._stage
        groups = stage.recall("entrances", partial(entrances, stage.game.world, at_home=True))
        if not (lives := groups.get(self._side)):
            return
        height = room.height - 2 * _MARGIN
        folds = len(lives) * _PITCH > height
        rows = int((height - _FOLD_HEIGHT) // _PITCH) if folds else len(lives)
        band = Cutter(Cutter(room).top(rows * _PITCH + folds * _FOLD_HEIGHT + 2 * _MARGIN))
        beside = band.left if self._side == LEFT else band.right
        column = beside(_WIDTH + 2 * _MARGIN, _MARGIN)
        self._draw_tray(column, lives[:rows], rows)
        if not folds:
            return
        folded = lives[rows:]
        self._draw_fold(Cutter(inset(column, _MARGIN + 2)).bottom(_FOLD_HEIGHT - 6), folded)
        if self._is_unfolded:
            strip = Cutter(beside(ceil_div(len(folded), _DRAWER_ROWS) * _WIDTH + 2 * _MARGIN))
            # Clear of the story's card on the left, and of today's goals on the right.
            end = strip.top if self._side == LEFT else strip.bottom
            drawer = end(min(len(folded), _DRAWER_ROWS) * _PITCH + 2 * _MARGIN)
            self._draw_tray(drawer, folded, _DRAWER_ROWS)

    def _draw_tray(self, rect: FRect, lives: list[AnyLive], rows: int) -> None:
        stage, first = self._stage, FRect(inset(rect, _MARGIN).topleft, (_WIDTH, _PITCH))
        stage.kit.canvas.plate(rect, theme.GHOST_PANEL)
        for number, live in enumerate(lives):
            column, row = divmod(number, rows)
            place = inset(first.move(column * _WIDTH, row * _PITCH), 3, 2)
            stage.draw_still(live.id, place, partial(draw_entrance, stage, place, live))

    def _draw_fold(self, rect: FRect, folded: list[AnyLive]) -> None:
        """Its dot counts the events that have something waiting."""
        kit, name = self._stage.kit, f"more_events.{self._side}"
        if self._is_unfolded:
            button(kit, name, rect, [Icon("meta/goals/fold")], self._toggle, theme.BLUE)
            return
        label, tooltip = f"+{len(folded)}", kit.say("event.overview")
        button(kit, name, rect, label, self._toggle, theme.BLUE, tooltip=tooltip)
        if waiting := sum(bool(waiting_in(live) or live.has_news) for live in folded):
            badge(kit, (rect.right - 6, rect.top + 3), str(waiting))

    def _toggle(self) -> None:
        self._is_unfolded = not self._is_unfolded
