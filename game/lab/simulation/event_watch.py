"""Follows each run that the player meets to its end, which often comes while they are away."""

from game.core.activities.state import Status
from game.core.world import World
from game.lab.simulation.diary import Diary, EventRecord
from game.liveops.events import ActivityChanged, PrizeWon, RoundEnded
from game.liveops.live import AnyLive
from game.liveops.roster import live_over, roster


def _percent_done(live: AnyLive) -> int | None:
    done = live.completion
    return 100 * done.have // done.need if done and done.need else None


class EventWatch:
    def __init__(self, world: World, diary: Diary) -> None:
        self._world, self._events = world, diary.events
        self._met: dict[str, AnyLive] = {}
        self._present = False

    def arrive(self) -> None:
        self._present = True
        self._look()

    def leave(self) -> None:
        self._present = False

    def close(self) -> None:
        for name, live in self._met.items():
            self._record(name).still_running = _percent_done(self._afresh(live)) or 0

    def note_change(self, _: ActivityChanged) -> None:
        self._look()

    def note_round(self, event: RoundEnded) -> None:
        record = self._record(event.activity)
        if event.place is None:
            record.rounds_lost += 1
        else:
            record.places[event.place] += 1

    def note_prize(self, event: PrizeWon) -> None:
        self._record(event.activity).prizes += 1

    def _record(self, activity: str) -> EventRecord:
        return self._events.setdefault(activity, EventRecord())

    def _afresh(self, live: AnyLive) -> AnyLive:
        """What a Live has worked out goes stale once another has taken over its run."""
        return live_over(self._world, live.run)

    def _look(self) -> None:
        ended = (Status.SETTLING, Status.EXPIRED)
        for name in [name for name, live in self._met.items() if live.run.status in ended]:
            self._count(self._afresh(self._met.pop(name)))
        if self._present:
            lives = roster(self._world).lives.items()
            self._met |= {name: live for name, live in lives if live.run.status not in ended}

    def _count(self, live: AnyLive) -> None:
        record = self._record(live.id)
        record.runs += 1
        if (percent := _percent_done(live)) is not None:
            record.completions[percent] += 1
        if live.final_place:
            record.places[live.final_place] += 1
