"""Each activity, how it stands, and the choice to hold it on or off."""

from collections.abc import Iterator

from game.content.liveops.activities import ActivityRow
from game.content.liveops.schedules import IGNORED
from game.core.unlocks import is_unlocked
from game.liveops.calendar import next_opening
from game.liveops.cheats import Score
from game.ui.dev import look
from game.ui.dev.sheet import Chip, Line, Picture, Words
from game.ui.dev.tabs.tab import Tab
from game.ui.events.style import style_named
from game.ui.kit.kit import time_left
from game.ui.kit.theme import Type

_POINTS = 100
_POSITIONS = (("auto", None, look.LIT), ("on", True, look.LIT_ON), ("off", False, look.LIT_OFF))


class EventsTab(Tab):
    name = "events"

    def lines(self) -> Iterator[Line]:
        return map(self._line, self.desk.game.content.tables.activities)

    def _line(self, row: ActivityRow) -> Line:
        say, forced = self.say, self.desk.session.tweaks.forced.get(row.id)
        style = style_named(self.desk.game.content, self._theme(row))
        chips = [
            Chip(
                f"force.{row.id}.{word}",
                say(f"panel.{word}"),
                self.running(f"force {row.id} {word}"),
                40 if value is None else 32,
                plate if forced is value else None,
                say(f"panel.events.{word}.tip"),
            )
            for word, value, plate in _POSITIONS
        ]
        if self.desk.game.allows(Score(row.id, _POINTS)):
            score, tip = self.running(f"score {row.id} {_POINTS}"), say("panel.events.score.tip")
            chips.insert(0, Chip(f"score.{row.id}", f"+{_POINTS}", score, 40, None, tip))
        words = Words(row.id, look.HEADING, below=self._standing(row))
        return Line([Picture(style.icon, 34), words, *chips], 42, tip=say(style.title))

    def _theme(self, row: ActivityRow) -> str:
        game = self.desk.game
        if run := game.state.activities.runs.get(row.id):
            return run.edition.theme
        windows = game.content.liveops.windows.values()
        return next(one.theme for one in windows if one.activity.removesuffix(IGNORED) == row.id)

    def _standing(self, row: ActivityRow) -> tuple[str, Type]:
        say, game = self.say, self.desk.game
        if run := game.state.activities.runs.get(row.id):
            status, end = say(f"panel.events.{run.status}"), run.expires_at or run.ends_at
            left = f" · {time_left(say, end - game.state.now)}" if end else ""
            return status + left, look.GOOD
        if not row.enabled:
            return say("panel.events.disabled"), look.SOFT
        if not is_unlocked(game.world, row.unlock):
            return say("panel.events.locked", level=game.content.unlocks[row.unlock]), look.SOFT
        if window := next_opening(game.content, row.id, game.state.utc):
            wait = time_left(say, window.starts - game.state.utc)
            return say("panel.events.opens_in", time=wait), look.SOFT
        return say("panel.events.closed"), look.SOFT
