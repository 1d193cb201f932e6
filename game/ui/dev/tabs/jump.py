"""On through the story, and through time."""

from collections.abc import Callable, Iterator
from functools import partial

from game.base.units import DAY, iso
from game.content.liveops.schedules import CYCLE_DAYS
from game.core.popups import Dismiss
from game.core.story.chapters import current_entry
from game.core.story.route import entries, entries_ahead
from game.liveops.calendar import cycle_day, cycle_start, timetable
from game.liveops.commands import Introduce
from game.ui.dev import look
from game.ui.dev.sheet import SPACE, Chip, Line, Words, heading
from game.ui.dev.tabs.tab import Tab, row
from game.ui.kit.layout import Cutter, split

_WAITS = ("1m", "10m", "1h", "8h", "1d", "7d")
_WEEK = 7


class JumpTab(Tab):
    name = "jump"
    _verb = "wait"

    def build(self, area: Cutter) -> None:
        form = self.form
        self._build_jump(area, "level", self._to_level, "jump.skip_guide", "guide skip")
        self._build_jump(area, "date", self._to_date, "jump.dismiss", "dismiss all")
        strip = Cutter(row(area))
        form.caption(self.say("panel.jump.skip"), strip.left(70, 4))
        ways = {"jump.open": "wait", "jump.away": "away"}
        form.choice(strip.rest, ways, lambda: self._verb, partial(setattr, self, "_verb"))
        for span, place in zip(_WAITS, split(row(area), len(_WAITS), 4), strict=True):
            label = self.say(f"panel.unit.{span[-1]}", count=span[:-1])
            form.button(f"jump.{span}", place, partial(self._skip, span), label=label)

    def lines(self) -> Iterator[Line]:
        game = self.desk.game
        now = iso(game.state.utc).replace("T", " ").replace("Z", " UTC")
        yield heading(self.say("panel.jump.calendar"), Words(now, look.SOFT, 190, "right"))
        for monday in range(1, CYCLE_DAYS, _WEEK):
            yield Line([self._day(day) for day in range(monday, monday + _WEEK)], 26)
        yield SPACE
        level = self.say("panel.jump.at_level", level=game.state.story.level)
        yield heading(self.say("panel.jump.chapters"), Words(level, look.SOFT, 190, "right"))
        yield from self._chapters()

    def _build_jump(
        self, area: Cutter, name: str, jump: Callable[[], None], extra: str, extra_line: str
    ) -> None:
        """A field with its Go button, and an extra button at the end of the row."""
        form, strip = self.form, Cutter(row(area))
        form.caption(self.say(f"panel.jump.{name}.caption"), strip.left(70, 4))
        form.button(extra, strip.right(104, look.GAP), self.running(extra_line))
        form.button(f"jump.{name}.go", strip.right(48, 4), jump, kind="@main")
        form.field(f"jump.{name}", strip.rest, jump)

    def _day(self, day: int) -> Chip:
        content, utc = self.desk.game.content, self.desk.game.state.utc
        today = cycle_day(content, utc)
        start = cycle_start(content, utc) + (today + (day - today) % CYCLE_DAYS - 1) * DAY
        windows = timetable(content, start, start + DAY)
        tip = "\n".join((iso(start)[:10], *dict.fromkeys(one.row.activity for one in windows)))
        lit = look.LIT if day == today else None
        return Chip(f"day.{day}", str(day), self.running(f"day {day}"), 0, lit, tip)

    def _chapters(self) -> Iterator[Line]:
        world = self.desk.game.world
        behind, present = entries(world), current_entry(world)
        for number, entry in enumerate([*behind, *entries_ahead(world)], 1):
            ahead = number > len(behind)
            title = self.say(f"chapter.{entry.chapter}")
            cells: list[Words | Chip] = [
                Words(str(number), look.SOFT, 22, "right"),
                Words(f" {title}", look.TEXT if ahead or entry == present else look.SOFT),
                Words(entry.chapter, look.SOFT, 60, "right"),
            ]
            jump = partial(self._jump, f"chapter {number}")
            go = Chip(f"chapter.{number}", self.say("panel.jump.level.go"), jump)
            cells.append(go if ahead else Words("", width=go.width))
            yield Line(cells, 26, look.PICKED if entry == present else None)

    def _jump(self, line: str) -> None:
        """Without the pile of popups that so many levels would leave."""
        self.desk.run(line, then=(Dismiss(everything=True), Introduce()))

    def _to_level(self) -> None:
        self._jump(f"level {self.form.text('jump.level') or self.desk.game.state.story.level + 1}")

    def _to_date(self) -> None:
        self.desk.run(f"date {self.form.text('jump.date')}")

    def _skip(self, span: str) -> None:
        self.desk.run(f"{self._verb} {span}")
