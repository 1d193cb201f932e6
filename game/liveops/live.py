"""What every mechanic builds on: the questions that it answers, and the calls that it gets."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, ClassVar, Generic, TypeVar, cast

from game.base.refusal import Reason, Refusal
from game.base.units import Millis
from game.content.economy import Rewards
from game.content.liveops.activities import ActivityRow, Deed
from game.content.liveops.index import Deeds
from game.core.activities.progress import Progress
from game.core.activities.state import Edition, Run, Status
from game.core.event import Event
from game.core.orders.state import Order
from game.core.world import World
from game.liveops.events import PointsScored
from game.liveops.run_context import RunContext
from game.liveops.terms import Gauge, Mark, Ware

P = TypeVar("P", bound=Progress)


class Live(RunContext, ABC, Generic[P]):
    """A mechanic at work on one run. It saves nothing itself: a new one would act the same."""

    watches: ClassVar[tuple[type[Event], ...]] = ()
    """The events that `notice` is told of."""
    needs_signup: ClassVar[bool] = False
    tells_of_its_end: ClassVar[bool] = False
    """To a player who took part, even with nothing to pay."""

    def __init__(self, world: World, row: ActivityRow, run: Run) -> None:
        super().__init__(world, row, run)
        self.progress = cast(P, run.progress)

    @staticmethod
    @abstractmethod
    def begin(edition: Edition) -> Progress:
        """The progress that a new run starts with."""

    # What the rules and the screens ask of it.

    @property
    def deeds(self) -> Collection[Deed]:
        """The deeds that `hear` is told of."""
        return self.row.sources

    @property
    def gauge(self) -> Gauge | None:
        """The way to the next prize, for the bar under its icon."""
        return None

    @property
    def complete(self) -> bool:
        """Nothing is left to win."""
        return False

    @property
    def completion(self) -> Gauge | None:
        """The stages or the like that are behind the player, of all. None if it has no end."""
        return None

    @property
    def deadline(self) -> Millis | None:
        """When `time_up` is due."""
        return None

    @property
    def next_moment(self) -> Millis | None:
        """When the clock next changes its status."""
        run = self.run
        if run.expires_at is not None:
            return run.expires_at
        deadline = self.deadline
        if deadline is None or run.ends_at is None:
            return run.ends_at if deadline is None else deadline
        return min(deadline, run.ends_at)

    @property
    def final_place(self) -> int:
        """The player's place at the end, or zero if there is none to tell of."""
        return 0

    @property
    def awaits_a_visit(self) -> bool:
        """True if `visit` would change something."""
        return False

    @property
    def pays_for_a_visit(self) -> bool:
        """True if `visit` would win a prize, so that there is one to claim."""
        return False

    @property
    def is_idle(self) -> bool:
        """It has nothing to show for now, and so no icon."""
        return False

    @property
    def has_news(self) -> bool:
        """True until the player has seen its popup."""
        return not self.run.introduced and self.run.status is not Status.SETTLING

    @property
    def turns_waiting(self) -> int:
        """Rolls to make or pieces to place."""
        return 0

    @property
    def salvage(self) -> Rewards:
        """What its leftovers would turn into, if it ended now."""
        return {}

    def wares(self) -> list[Ware]:
        return []

    def summary(self) -> dict[str, Any]:
        """What a script's `state` shows of it."""
        return {}

    def mark_on(self, order: Order) -> Mark | None:
        return None

    def obstacle_to_joining(self, choice: str | None) -> Refusal | None:
        return None if self.run.status is Status.SIGNUP else Refusal(Reason.ALREADY_JOINED)

    # What it is told of.

    def sold(self, item: str) -> None:
        """The ware with this `item` has been paid for."""

    def introduce(self, *, seen: bool) -> None:
        """Its popup has been seen, or else skipped with all the others."""
        self.run.introduced = True

    def note_claim(self) -> None:
        """Prizes have just been claimed."""

    def hear(self, deeds: Deeds) -> None:
        """The player has done these deeds. Those among its sources earn points."""
        points = 0
        for source in self.row.sources:
            if source in deeds:
                points += deeds[source]
        if points and not self.complete:
            self.earn(points)

    def earn(self, points: int) -> None:
        """Enters the run, reports the points and passes them to `score`."""
        if not self.run.entered:
            self.enter()
        self.world.events.append(PointsScored(self.id, points))
        self.score(points)

    def score(self, points: int) -> None:
        """Adds the points to its progress, and awards what they reach."""

    def notice(self, event: Any) -> None:
        """An event of a kind that it `watches` has happened."""

    def visit(self) -> None:
        """The player is here today."""

    def pass_time_away(self, duration: Millis) -> None:
        """This much time is about to pass with the game closed."""

    def time_up(self) -> None:
        """Its own `deadline` has come. The run goes on."""

    def join(self, choice: str | None) -> None:
        """The player signs up or tries again, at the difficulty chosen, if any."""

    def set_up(self) -> None:
        """The run opens, or a save that holds it does, perhaps under other tables."""

    def clear_away(self) -> None:
        """Takes what is its own off the board and out of the orders."""

    def close(self) -> None:
        """The run has ended. It awards its last prizes."""


AnyLive = Live[Any]
