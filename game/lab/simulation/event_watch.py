"""Follows each run that the player meets to its end, which often comes while they are away."""

from game.core.activities.state import Status
from game.core.world import World
from game.lab.simulation.diary import Diary, EventRecord
from game.liveops.events import ActivityChanged, PrizeWon, RoundEnded, WareSold
from game.liveops.live import AnyLive
from game.liveops.roster import live_over, roster


def _percent_done(live: AnyLive) -> int | None:
    done = live.completion
    return 100 * done.have // done.need if done and done.need else None


def _is_nearly_over(live: AnyLive) -> bool:
    """In its last quarter. How far the player gets from there says nothing of how hard it is."""
    edition, now = live.run.edition, live.state.now
    return (
        edition.ends_at is not None
        and 4 * (edition.ends_at - now) < edition.ends_at - edition.starts_at
    )


class EventWatch:
    def __init__(self, world: World, diary: Diary) -> None:
        self._world, self._events = world, diary.events
        self._met: dict[str, AnyLive] = {}
        self._met_late: set[str] = set()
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

    def note_sale(self, event: WareSold) -> None:
        record = self._record(event.activity)
        record.purchases += 1
        record.cents_spent += self._world.content.catalogue[event.product].cents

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
            new = {
                n: live for n, live in lives if live.run.status not in ended and n not in self._met
            }
            self._met |= new
            self._met_late |= {name for name, live in new.items() if _is_nearly_over(live)}

    def _count(self, live: AnyLive) -> None:
        record = self._record(live.id)
        record.runs += 1
        if live.id in self._met_late:
            self._met_late.remove(live.id)
        elif (percent := _percent_done(live)) is not None:
            record.completions[percent] += 1
        if live.final_place:
            record.places[live.final_place] += 1
