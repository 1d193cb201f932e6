"""The events' icons: a rail beside the board, and two groups at home."""

from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from game.core.activities.state import Status
from game.core.world import World
from game.liveops.live import AnyLive
from game.liveops.mechanics.contests.ranking import Ranking
from game.liveops.roster import entrances
from game.ui.events.doors import open_calendar, open_event
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, Scroller, badge, bar, button
from game.ui.stage import Stage

RAIL_WIDTH = 62

_RAIL_PITCH = 76
_CALENDAR_HEIGHT = 54
_HOME_PITCH = Vector2(88, 100)


def draw_entrance(stage: Stage, rect: FRect, live: AnyLive) -> None:
    kit, run = stage.kit, live.run
    style, name = style_of(live), f"event.{live.id}"
    gauge = live.gauge
    tooltip = kit.say(style.title) + (f"\n{gauge.have} / {gauge.need}" if gauge else "")
    kit.controls.add(Control(name, rect, partial(open_event, stage, live.id), tooltip))
    square = Cutter(rect).top(rect.width)
    foot = inset(Cutter(rect).bottom(18), 1, 0)
    zoom = 1.08 if kit.controls.is_hovered(name) else 1
    kit.canvas.icon(style.icon, square.center, square.width - 2, zoom)
    if words := _time_in_words(stage, live):
        kit.canvas.plate(foot, theme.LEVEL_TAG)
        kit.canvas.text(words, theme.ON_RAIL, inset(foot, 1, 0))
        foot = foot.move(0, -15)
    if live.complete:
        kit.canvas.icon("icons/tick", (square.right - 11, square.bottom - 18), 24)
    elif isinstance(live, Ranking) and live.progress.heat.points:
        tag(kit, (square.left + 13, square.top + 11), str(live.place), theme.BOOST_TAG)
    elif gauge and gauge.have and run.status is Status.RUNNING:
        track = centred(foot.center, foot.width - 8, 12)
        bar(kit, track, gauge.have / gauge.need, fill=theme.GOLD_FILL)
    waiting = len(run.unclaimed) or live.turns_waiting
    if waiting or live.has_news or (run.status is Status.SIGNUP and not run.entered):
        badge(kit, (square.right - 11, square.top + 11), str(min(99, waiting) or "!"))


def _time_in_words(stage: Stage, live: AnyLive) -> str | None:
    say, due = stage.kit.say, live.next_moment
    if live.run.status is Status.SETTLING:
        return say("event.ended")
    return None if due is None else time_left(say, due - stage.game.state.now)


def _has_something_waiting(live: AnyLive) -> bool:
    return bool(live.run.unclaimed or live.turns_waiting)


def on_the_rail(world: World) -> list[AnyLive]:
    """One with nothing left to give makes way for the others."""
    lives = (live for group in entrances(world, at_home=False).values() for live in group)
    return sorted(lives, key=lambda live: live.complete and not _has_something_waiting(live))


class Rail:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._scroller = stage, Scroller(stage.kit, "rail")
        self._spots: dict[str, Vector2] = {}

    def spot_of(self, activity: str) -> Vector2 | None:
        """The end of the rail, for an icon that is scrolled out of sight."""
        return self._spots.get(activity)

    def open_first(self) -> None:
        """The first with a prize waiting, or else the first."""
        lives = sorted(on_the_rail(self._stage.game.world), key=lambda live: not live.run.unclaimed)
        if lives:
            open_event(self._stage, lives[0].id)

    def draw(self, rect: FRect) -> None:
        stage, kit, lives = self._stage, self._stage.kit, self._stage.ask(on_the_rail)
        rect = Cutter(rect).top(min(rect.height, len(lives) * _RAIL_PITCH + _CALENDAR_HEIGHT + 14))
        kit.canvas.plate(rect, theme.GHOST_PANEL)
        kit.controls.add(Control("events", rect))
        inside = Cutter(inset(rect, 2, 4))
        self._draw_calendar_button(inset(inside.top(_CALENDAR_HEIGHT, 6), 2, 0))
        area, self._spots = inside.rest, {}
        with self._scroller.view(area, len(lives) * _RAIL_PITCH) as top:
            for number, live in enumerate(lives):
                place = FRect(area.x, top + number * _RAIL_PITCH, area.width, _RAIL_PITCH - 5)
                y = clamp(place.top + 28, area.top, area.bottom)
                self._spots[live.id] = Vector2(place.centerx, y)
                if place.colliderect(area):
                    stage.draw_still(live.id, place, partial(draw_entrance, stage, place, live))

    def _draw_calendar_button(self, rect: FRect) -> None:
        kit, on_click = self._stage.kit, partial(open_calendar, self._stage)
        label, tooltip = [Icon("icons/calendar")], kit.say("calendar.title")
        button(kit, "calendar", rect, label, on_click, theme.CREAM, tooltip=tooltip, icon_size=40)


def draw_at_home(stage: Stage, left: FRect, right: FRect) -> None:
    """Location 1 fills the left in rows, and location 2 the right in columns from its edge."""
    groups = stage.recall("entrances", partial(entrances, stage.game.world, at_home=True))
    columns, rows = int(left.width // _HOME_PITCH.x), int(left.height // _HOME_PITCH.y)
    on_the_left, on_the_right = groups.get(1, []), groups.get(2, [])
    for number, live in enumerate(on_the_left[: columns * rows]):
        row, column = divmod(number, columns)
        _draw_at(stage, left.topleft, column, row, live)
    for number, live in enumerate(on_the_right + on_the_left[columns * rows :]):
        column, row = divmod(number, int(right.height // _HOME_PITCH.y))
        _draw_at(stage, right.topright, -1 - column, row, live)


def _draw_at(stage: Stage, origin: Point, column: int, row: int, live: AnyLive) -> None:
    corner = Vector2(origin) + _HOME_PITCH.elementwise() * Vector2(column, row)
    place = FRect(corner, _HOME_PITCH - Vector2(8, 8))
    stage.kit.canvas.plate(place.inflate(4, 4).move(0, 1), theme.GHOST_PANEL)
    stage.draw_still(live.id, place, partial(draw_entrance, stage, inset(place, 2, 1), live))
