"""What a player can ask of an activity."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.store import Placement
from game.core.activities.state import Status
from game.core.popups import unannounced
from game.core.store.adverts import Viewing, plan_viewing
from game.core.world import World
from game.liveops.lifecycle import pay, retire_if_done, synchronise
from game.liveops.live import AnyLive
from game.liveops.roster import note_visit, roster, why_closed


def _live(world: World, activity: str) -> Refusal | AnyLive:
    return roster(world).lives.get(activity) or why_closed(world, activity)


@record
class Joining:
    live: AnyLive
    choice: str | None

    def apply(self, world: World) -> None:
        live = self.live
        live.enter()
        live.run.introduced = True
        if live.run.status is Status.SIGNUP:
            live.set_status(Status.RUNNING)
        live.join(self.choice)
        synchronise(world)


@record
class Join:
    """Signs up, or tries a lost round again."""

    activity: str
    difficulty: str | None = None

    def check(self, world: World) -> Refusal | Joining:
        live = _live(world, self.activity)
        if isinstance(live, Refusal):
            return live
        if live.run.status is Status.SETTLING:
            return Refusal(Reason.NOT_RUNNING)
        return live.obstacle_to_joining(self.difficulty) or Joining(live, self.difficulty)


@record
class Claiming:
    live: AnyLive
    prize: str | None
    times: int = 1

    def apply(self, world: World) -> None:
        live = self.live
        note_visit(world)
        due = [prize for prize in live.run.unclaimed if self.prize in (None, prize.key)]
        pay(live, due if self.prize is None else due[:1], claimed=True, times=self.times)
        live.note_claim()
        if not live.run.unclaimed:
            live.withdraw_popup()
        retire_if_done(live)
        if live.run.status is not Status.RUNNING:
            synchronise(world)


@record
class Claim:
    activity: str
    prize: str | None = None
    """None for all that are due."""

    def check(self, world: World) -> Refusal | Claiming:
        live = _live(world, self.activity)
        if isinstance(live, Refusal):
            return live
        if self.prize is None:
            is_running = live.run.status is Status.RUNNING
            is_due = live.run.unclaimed or (is_running and live.pays_for_a_visit)
        else:
            is_due = live.is_unclaimed(self.prize)
        return Claiming(live, self.prize) if is_due else Refusal(Reason.NOTHING_TO_CLAIM)


@record
class WatchAndClaim:
    """The oldest prize, multiplied."""

    activity: str

    def check(self, world: World) -> Refusal | Viewing:
        live = _live(world, self.activity)
        if isinstance(live, Refusal):
            return live
        if not live.row.advert:
            return Refusal(Reason.NO_ADVERT)
        if not live.run.unclaimed:
            return Refusal(Reason.NOTHING_TO_CLAIM)
        times = world.content.tables.adverts.prize_multiplier
        claiming = Claiming(live, live.run.unclaimed[0].key, times)
        return plan_viewing(world, Placement.PRIZE, claiming)


@record
class Introduction:
    lives: list[AnyLive]
    seen: bool

    def apply(self, world: World) -> None:
        for live in self.lives:
            live.introduce(seen=self.seen)
        if any(live.deadline for live in self.lives):
            synchronise(world)


@record
class Introduce:
    """Notes that the player has seen an activity's news."""

    activity: str | None = None
    """None to skip the popups of all of them."""

    def check(self, world: World) -> Refusal | Introduction:
        lives = roster(world).lives
        if self.activity is None:
            news = [lives[run.activity] for run in unannounced(world)]
        else:
            news = [live for live in [lives.get(self.activity)] if live and live.has_news]
        seen = self.activity is not None
        return Introduction(news, seen) if news else Refusal(Reason.NOTHING_NEW)


@record
class Visit:
    """Counts today as a day of play, as scoring or claiming anything also does."""

    def check(self, world: World) -> Refusal | Self:
        waiting = any(live.awaits_a_visit for live in roster(world).running)
        return self if waiting else Refusal(Reason.NOTHING_NEW)

    def apply(self, world: World) -> None:
        note_visit(world)
