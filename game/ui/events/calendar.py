"""The 28 days of the cycle from this week on, with each window as a band across its days."""

from datetime import UTC, datetime
from functools import partial

from pygame import FRect

from game.base.units import DAY, SECOND, Millis, ceil_div
from game.core.unlocks import is_on, lock_on
from game.liveops.calendar import CYCLE, Window, cycle_day, cycle_start, timetable
from game.liveops.gates import shared_edition
from game.liveops.roster import roster
from game.ui.events.screens import screen_for
from game.ui.events.style import style_named
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.ornaments import banner, tag
from game.ui.kit.widgets import Scroller
from game.ui.pictures import CALENDAR_BANNER
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_WEEK = 7 * DAY
_DATE_HEIGHT = 22
_BAND_HEIGHT = 23
_LANE_PITCH = _BAND_HEIGHT + 2
_GAP = 4


def _in_lanes(windows: list[Window], start: Millis) -> list[list[Window]]:
    """The longest first, each in the first lane where its days are free."""
    lanes: list[list[Window]] = []
    for window in sorted(windows, key=lambda one: (-len(_days(one, start)), one.starts)):
        days = set(_days(window, start))
        free = (lane for lane in lanes if all(days.isdisjoint(_days(one, start)) for one in lane))
        if lane := next(free, None):
            lane.append(window)
        else:
            lanes.append([window])
    return lanes


def _days(window: Window, week: Millis) -> range:
    return range(max(0, (window.starts - week) // DAY), min(7, ceil_div(window.ends - week, DAY)))


def _moment(utc: Millis) -> datetime:
    return datetime.fromtimestamp(utc // SECOND, UTC)


class CalendarPopup(Popup):
    size = (1140, 716)
    ways_on = ("close",)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        content, utc = self.game.content, self.game.state.utc
        first = utc - (utc - cycle_start(content, utc)) % _WEEK
        self._weeks = {
            start: _in_lanes(timetable(content, start, start + _WEEK), start)
            for start in range(first, first + CYCLE, _WEEK)
        }
        self._scroller = Scroller(self.kit, "weeks")

    @property
    def title(self) -> str:
        return self.kit.say("calendar.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        picture = inside.top(70, 4).move(0, -4)
        banner(kit, picture, CALENDAR_BANNER)
        state, say = self.game.state, kit.say
        wait = time_left(say, state.next_midnight - state.now)
        today = say("calendar.today", day=cycle_day(self.game.content, state.utc), time=wait)
        tag(kit, (picture.right - picture.width / 4, picture.bottom - 16), today, theme.TIP)
        self._draw_permanent(picture)
        first = next(iter(self._weeks))
        for day, place in enumerate(split(inside.top(24, 2), 7, 4)):
            weekday = _moment(first + day * DAY).isoweekday()
            kit.canvas.text(say(f"weekday.{weekday}"), theme.CAPTION, place)
        height = sum(self._height(start) + _GAP for start in self._weeks) - _GAP
        with self._scroller.view(inside.rest, height) as top:
            for start in self._weeks:
                self._draw_week(FRect(body.x, top, body.width, self._height(start)), start)
                top += self._height(start) + _GAP

    def _draw_permanent(self, picture: FRect) -> None:
        """Those that keep to no day, at the left of the banner."""
        kit, world, strip = self.kit, self.game.world, Cutter(inset(picture, 8, 12))
        for activity, window in world.content.liveops.permanent.items():
            row = world.content.liveops.activities.get(activity)
            if row and row.enabled and not row.follows and is_on(world, row.unlock):
                style, place = style_named(world.content, window.theme), strip.left(46, 4)
                lock = lock_on(world, row.unlock)
                when = self.stage.reason(lock) if lock else kit.say("calendar.any_day")
                tooltip = f"{kit.say(style.title)}\n{when}"
                kit.controls.add(Control(window.id, place, partial(self._open, activity), tooltip))
                kit.canvas.plate(place, theme.TIP)
                kit.canvas.icon(style.icon, place.center, 42, tint=theme.LOCKED if lock else None)

    def _height(self, week: Millis) -> float:
        return _DATE_HEIGHT + max(3, len(self._weeks[week])) * _LANE_PITCH + 3

    def _draw_week(self, rect: FRect, start: Millis) -> None:
        days = split(rect, 7, 4)
        for number, place in enumerate(days):
            self._draw_day(place, start + number * DAY)
        for line, lane in enumerate(self._weeks[start]):
            for window in lane:
                span = _days(window, start)
                band = inset(days[span[0]].union(days[span[-1]]), 3, 0)
                band.top = rect.top + _DATE_HEIGHT + line * _LANE_PITCH
                band.height = _BAND_HEIGHT
                self._draw_band(band, window, f"window.{window.row.id}.{window.starts}.{start}")

    def _draw_day(self, rect: FRect, midnight: Millis) -> None:
        kit, date = self.kit, _moment(midnight)
        is_today = midnight <= self.game.state.utc < midnight + DAY
        kit.canvas.plate(rect, theme.MARKED_WELL if is_today else theme.WELL)
        head = inset(Cutter(rect).top(_DATE_HEIGHT), 8, 0).move(0, 1)
        words = kit.say("calendar.date", month=kit.say(f"month.{date.month}"), day=date.day)
        kit.canvas.text(words, theme.SMALL_CAPTION, head, "left")
        if is_today:
            kit.canvas.text(kit.say("calendar.now"), theme.COMPLAINT, head, "right")
        else:
            number = cycle_day(self.game.content, midnight)
            kit.canvas.text(kit.say("calendar.day", number=number), theme.NOTE, head, "right")

    def _draw_band(self, rect: FRect, window: Window, name: str) -> None:
        kit, world, activity = self.kit, self.game.world, window.row.activity
        style = style_named(world.content, window.row.theme)
        lock = lock_on(world, world.content.liveops.activities[activity].unlock)
        tooltip = f"{kit.say(style.title)}\n{self._when(window)}"
        if lock:
            tooltip += f"\n{self.stage.reason(lock)}"
        live = roster(world).lives.get(activity)
        is_live = live and live.run.edition.key == shared_edition(world, window).key
        on_click = partial(self._open, activity) if is_live else None
        kit.controls.add(Control(name, rect, on_click, tooltip))
        alpha = 0.5 if window.ends <= world.state.utc else 1
        kit.canvas.plate(rect, style.band, alpha)
        inside = Cutter(inset(rect, 3, 0))
        kit.canvas.icon(style.icon, inside.left(24, 3).center, 28, alpha=alpha)
        if lock:
            kit.canvas.icon("icons/lock", inside.right(16).center, 18, alpha=alpha)
        title = kit.canvas.elided(kit.say(style.title), style.on_band, inside.rest.width * 1.2)
        kit.canvas.text(title, style.on_band, inside.rest, "left", alpha)

    def _when(self, window: Window) -> str:
        say, utc = self.kit.say, self.game.state.utc
        if window.ends <= utc:
            return say("event.ended")
        if utc < window.starts:
            return say("calendar.starts_in", time=time_left(say, window.starts - utc))
        return say("calendar.ends_in", time=time_left(say, window.ends - utc))

    def _open(self, activity: str) -> None:
        if live := roster(self.game.world).lives.get(activity):
            self.stage.scenes.push(screen_for(self.stage, live))
