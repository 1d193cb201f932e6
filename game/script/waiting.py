"""The verbs that move the clock."""

from game.base.units import DAY, Millis
from game.core.event import Event
from game.liveops.calendar import CYCLE, cycle_day, cycle_start
from game.script.replies import OwnVerb, Reply, reply_to
from game.session import ManualClock, Session


class Waiting:
    def __init__(self, session: Session, clock: ManualClock | None) -> None:
        """With no clock to move, waiting takes the game ahead of the wall clock."""
        self._session, self._clock = session, clock
        self.verbs = {
            "wait": OwnVerb("TIME", "move the clock with the game open", self._wait),
            "away": OwnVerb("TIME", "move the clock with the game closed", self._away),
            "day": OwnVerb("DAY", "be away until that day of the 28-day calendar", self._day),
            "date": OwnVerb("DATE", "go to that date, later or earlier", self._date),
        }

    def pass_time(self, duration: Millis, *, away: bool = False) -> list[Event]:
        if self._clock is None:
            return self._session.skip(duration, away=away)
        self._clock.now += duration
        return self._session.tick(away=away)

    def _wait(self, duration: Millis) -> Reply:
        return reply_to(self.pass_time(duration))

    def _away(self, duration: Millis) -> Reply:
        self._session.save()
        return reply_to(self.pass_time(duration, away=True))

    def _day(self, day: int) -> Reply:
        content, utc = self._session.game.content, self._session.game.state.utc
        if cycle_day(content, utc) == day:
            return reply_to([])
        return self._away((cycle_start(content, utc) + (day - 1) * DAY - utc) % CYCLE)

    def _date(self, midnight: Millis) -> Reply:
        """Time cannot be taken back, so for an earlier date the game moves with all its timers."""
        state = self._session.game.state
        if midnight > state.utc:
            return self._away(midnight - state.utc)
        if midnight // DAY == state.day:
            return reply_to([])
        state.move_to(midnight)
        return reply_to(self._session.restore(state))
