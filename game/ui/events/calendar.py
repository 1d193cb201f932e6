"""The cycle from this week on, a week to a tab, with each window as a band across its days."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from pygame import FRect
from pygame.math import clamp

from game.base.units import DAY, Millis, ceil_div, to_datetime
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
from game.ui.kit.widgets import Scroller, tabs
from game.ui.pictures import CALENDAR_BANNER
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_WEEK = 7 * DAY
_DATE_HEIGHT = 46
_LANE_PITCH = 36, 56
"""The least and the most."""
_GAP = 4
_ROOM_FOR_THE_TIME = 400
_DAY = replace(theme.LETTER_PAPER, shadow=0)
_TODAY = replace(theme.GOLD_FILL, radius=12, edge="#cc6a10", gloss=False)
_ON_TODAY = replace(theme.ORANGE.label, size=19)
_NEAR_WEEKS = {0: "calendar.this_week", 1: "calendar.next_week"}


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
    return to_datetime(utc)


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
        self._week = first
        self._scroller = Scroller(self.kit, "lanes")

    @property
    def title(self) -> str:
        return self.kit.say("calendar.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        picture = inside.top(74, 6).move(0, -4)
        banner(kit, picture, CALENDAR_BANNER)
        state, say = self.game.state, kit.say
        wait = time_left(say, state.next_midnight - state.now)
        today = say("calendar.today", day=cycle_day(self.game.content, state.utc), time=wait)
        tag(kit, (picture.right - picture.width / 4, picture.bottom - 16), today, theme.TIP)
        self._draw_permanent(picture)
        labels = {str(start): self._name_of(start) for start in self._weeks}
        tabs(kit, inside.top(42, 6), labels, str(self._week), self._turn_to)
        self._draw_week(inside.rest)

    def _turn_to(self, week: str) -> None:
        self._week = int(week)

    def _name_of(self, week: Millis) -> str:
        number = list(self._weeks).index(week)
        if number in _NEAR_WEEKS:
            return self.kit.say(_NEAR_WEEKS[number])
        return f"{self._date(week)} - {self._date(week + _WEEK - DAY)}"

    def _date(self, midnight: Millis) -> str:
        say, date = self.kit.say, _moment(midnight)
        return say("calendar.date", month=say(f"month.{date.month}"), day=date.day)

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

    def _draw_week(self, rect: FRect) -> None:
        start, days, inside = self._week, split(rect, 7, _GAP), Cutter(rect)
        for number, place in enumerate(days):
            self._draw_day(place, start + number * DAY)
        inside.top(_DATE_HEIGHT + _GAP)
        lanes = self._weeks[start]
        pitch = clamp(inside.rest.height / max(1, len(lanes)), *_LANE_PITCH)
        with self._scroller.rows(inside.rest, lanes, pitch, _GAP) as rows:
            for line, lane in rows:
                for window in lane:
                    span = _days(window, start)
                    band = inset(days[span[0]].union(days[span[-1]]), 3, 0)
                    band.top, band.height = line.top, line.height
                    self._draw_band(band, window, f"window.{window.row.id}.{window.starts}.{start}")

    def _draw_day(self, rect: FRect, midnight: Millis) -> None:
        kit, say = self.kit, self.kit.say
        is_today = midnight <= self.game.state.utc < midnight + DAY
        kit.canvas.plate(rect, theme.MARKED_WELL if is_today else theme.WELL)
        head = Cutter(rect).top(_DATE_HEIGHT)
        kit.canvas.plate(head, _TODAY if is_today else _DAY)
        weekday = "calendar.now" if is_today else f"weekday.{_moment(midnight).isoweekday()}"
        lines = Cutter(inset(head, 8, 3))
        kit.canvas.text(say(weekday), _ON_TODAY if is_today else theme.LABEL, lines.top(22))
        number = say("calendar.day", number=cycle_day(self.game.content, midnight))
        kit.canvas.text(f"{self._date(midnight)} · {number}", theme.SMALL_CAPTION, lines.rest)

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
        inside, side = Cutter(inset(rect, 4, 0)), min(rect.height + 6, 44)
        badge = inside.left(side - 4, 5)
        kit.canvas.icon(style.icon, badge.center, side, alpha=alpha)
        if lock:
            # A short band needs all its room for the title.
            is_short = rect.width <= _ROOM_FOR_THE_TIME
            spot = badge.move(10, 6) if is_short else inside.right(18)
            kit.canvas.icon("icons/lock", spot.center, 22, alpha=alpha)
        title, canvas = kit.say(style.title), kit.canvas
        if rect.width > _ROOM_FOR_THE_TIME:
            canvas.text(
                self._when(window), style.on_band, inset(inside.right(170), 6, 0), "right", alpha
            )
        if canvas.measure(title, theme.ON_BAR) <= inside.rest.width:
            canvas.text(title, style.on_long_band, inside.rest, "left", alpha)
        else:
            canvas.paragraph(title, style.on_band, inside.rest.inflate(0, 2), "left")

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
