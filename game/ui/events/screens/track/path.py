"""A long track, as medallions on a path that winds to and fro."""

from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.base.units import ceil_div
from game.content.liveops.tracks import StageRow
from game.liveops.mechanics.tracks.track import Track
from game.liveops.stages import stage_key
from game.ui.events.parts import Goal, draw_stop
from game.ui.events.screen import EventScreen
from game.ui.events.screens.track.progress import stage_goal, stage_share
from game.ui.events.style import CLAIM_TAG
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, Scroller

_MOST_IN_A_ROW = 10
_WIDTH = 18
_STRIDE = 20
_ROAD = theme.Plate("#fffaf0", "#f6dcae", 14, "#a86a32", 2.5, shadow=3)
_STONE = theme.Plate("#c89858", "#dcb478", 6)


class WindingPath:
    def __init__(self, kit: Kit) -> None:
        self._scroller = Scroller(kit, "path")
        self._scrolled = False

    def draw(self, screen: EventScreen[Track], rect: FRect, rows: list[StageRow]) -> None:
        columns = min(_MOST_IN_A_ROW, ceil_div(len(rows), 2))
        pitch = Vector2(rect.width / columns, rect.height / 2)
        side = min(pitch.x - 22, pitch.y - 34, 112)
        if not self._scrolled:
            self._scrolled = True
            line = screen.live.progress.climb.reached // columns
            self._scroller.reveal(line * pitch.y, (line + 1) * pitch.y, rect.height)
        with self._scroller.view(rect, ceil_div(len(rows), columns) * pitch.y) as top:
            corner = Vector2(rect.x, top)
            spots = [_spot(index, columns, corner, pitch) for index in range(len(rows))]
            for (start, end), row in zip(pairwise(spots), rows[1:], strict=True):
                _draw_stretch(screen.kit, start, end, stage_share(screen.live, row), side)
            for spot, row in zip(spots, rows, strict=True):
                _draw_stage(screen, spot, side, row, is_last=row is rows[-1])


def _spot(index: int, columns: int, corner: Vector2, pitch: Vector2) -> Vector2:
    line, column = divmod(index, columns)
    across = columns - 1 - column if line % 2 else column
    return Vector2(corner.x + (across + 0.5) * pitch.x, corner.y + (line + 0.5) * pitch.y - 10)


def _between(start: Vector2, end: Vector2, width: float) -> FRect:
    return centred(start, width).union(centred(end, width))


def _draw_stretch(kit: Kit, start: Vector2, end: Vector2, share: float, side: float) -> None:
    """Only the part between two medallions shows, so that is what fills."""
    kit.canvas.plate(_between(start, end, _WIDTH + 12), _ROAD)
    steps = max(2, round(start.distance_to(end) / _STRIDE))
    for step in range(1, steps):
        stone = start.lerp(end, step / steps)
        if share < 1 and min(map(stone.distance_to, (start, end))) > side / 2:
            kit.canvas.plate(centred(stone, 11), _STONE)
    if share:
        edge = start.move_towards(end, side / 2 - _WIDTH / 2)
        reach = edge.lerp(end.move_towards(start, side / 2), min(1, share))
        kit.canvas.plate(_between(start, reach, _WIDTH - 1), theme.GOLD_FILL)


def _draw_stage(
    screen: EventScreen[Track], spot: Vector2, side: float, row: StageRow, *, is_last: bool
) -> None:
    kit, style = screen.kit, screen.style
    key, goal = stage_key(row), stage_goal(screen.live, row)
    draw_stop(screen.stage, key, centred(spot, side), row.rewards, goal, partial(screen.claim, key))
    tag(kit, spot - Vector2(side, side) * 0.38, str(row.stage), style.band)
    if is_last and goal is not Goal.TAKEN:
        kit.canvas.icon("icons/crown", spot + Vector2(side, -side) * 0.38, 36)
    below = spot + Vector2(0, side / 2 + 6)
    if goal is Goal.NEXT:
        count = f"{screen.live.progress.climb.points} / {row.points}"
        tag(kit, below, [Icon(style.token), count], theme.BOOST_TAG)
    elif goal is Goal.AHEAD:
        tag(kit, below, [Icon(style.token), f"+{row.points}"], theme.TIP)
    elif goal is Goal.READY:
        tag(kit, below, kit.say("event.claim"), CLAIM_TAG)
