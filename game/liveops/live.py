"""What every mechanic builds on: one run, its row, and the few things that it may do."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast
from zlib import crc32

from game.base.chance import Chance
from game.base.refusal import Reason, Refusal
from game.base.units import Millis
from game.content.economy import Rewards
from game.content.flows import PopupKind
from game.content.liveops.activities import ActivityRow, Deed
from game.content.liveops.index import Deeds
from game.core.activities.progress import Progress
from game.core.activities.state import Edition, Prize, Run, Status
from game.core.event import Event
from game.core.orders.state import Order
from game.core.state import DuePopup
from game.core.world import World
from game.liveops.events import ActivityChanged, ActivityEntered, PointsScored, PrizeWon

P = TypeVar("P", bound=Progress)

GRAND_PRIZE = "grand"


class Gauge(NamedTuple):
    """The way to the next prize."""

    have: int
    need: int


class Mark(NamedTuple):
    """What an activity adds to an order."""

    smiles: int = 0
    rewards: tuple[tuple[str, int], ...] = ()
    return_percent: int = 0
    hosted: bool = False
    """The order is the activity's own, and its host stands in for the guest."""


class Ware(NamedTuple):
    """Something that an activity has on sale."""

    product: str
    item: str
    """The activity's own name for it, as two may share a product."""
    rewards: Rewards
    """Given at once."""
    backlog: tuple[Rewards, ...] = ()
    """The prizes that it would open."""


def total_of(rewards: Iterable[Rewards]) -> Rewards:
    return dict(sum(map(Counter, rewards), Counter[str]()))


class Live(ABC, Generic[P]):
    """It keeps nothing of its own that matters: a new one over the same run acts the same."""

    watches: ClassVar[tuple[type[Event], ...]] = ()
    """The events that `notice` is told of."""
    needs_signup: ClassVar[bool] = False
    tells_of_its_end: ClassVar[bool] = False
    """To a player who took part, even with nothing to pay."""

    def __init__(self, world: World, row: ActivityRow, run: Run) -> None:
        self.world, self.state, self.index = world, world.state, world.content.liveops
        self.id, self.row, self.run = row.id, row, run
        self.progress = cast(P, run.progress)

    @staticmethod
    @abstractmethod
    def begin(edition: Edition) -> Progress: ...

    # What a mechanic may answer to.

    @property
    def deeds(self) -> Collection[Deed]:
        """Those that `hear` is told of."""
        return self.row.sources

    @property
    def gauge(self) -> Gauge | None:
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
    def final_place(self) -> int:
        """Zero if there is none to tell of."""
        return 0

    @property
    def awaits_a_visit(self) -> bool:
        return False

    @property
    def pays_for_a_visit(self) -> bool:
        return False

    @property
    def is_idle(self) -> bool:
        """It has nothing to show for now, and so no icon."""
        return False

    @property
    def has_news(self) -> bool:
        """That the player has not seen."""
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

    def sold(self, item: str) -> None:
        pass

    def introduce(self, *, seen: bool) -> None:
        """Its popup has been seen, or else skipped with all the others."""
        self.run.introduced = True

    def note_claim(self) -> None:
        pass

    def summary(self) -> dict[str, Any]:
        """For scripts."""
        return {}

    def mark_on(self, order: Order) -> Mark | None:
        return None

    def hear(self, deeds: Deeds) -> None:
        points = 0
        for source in self.row.sources:
            if source in deeds:
                points += deeds[source]
        if points and not self.complete:
            self.earn(points)

    def earn(self, points: int) -> None:
        if not self.run.entered:
            self.enter()
        self.world.events.append(PointsScored(self.id, points))
        self.score(points)

    def score(self, points: int) -> None:
        pass

    def notice(self, event: Any) -> None:
        pass

    def visit(self) -> None:
        """The player is here today."""

    def pass_time_away(self, duration: Millis) -> None:
        pass

    def time_up(self) -> None:
        pass

    def obstacle_to_joining(self, choice: str | None) -> Refusal | None:
        return None if self.run.status is Status.SIGNUP else Refusal(Reason.ALREADY_JOINED)

    def join(self, choice: str | None) -> None:
        pass

    def settle_in(self) -> None:
        """As it opens, and as a save is opened, perhaps under other tables."""

    def clear_away(self) -> None:
        """Takes what is its own off the board and out of the orders."""

    def close(self) -> None:
        """The time is up, and the last prizes are won."""

    # What a mechanic may do.

    @property
    def now(self) -> Millis:
        """It stands still once the run has ended."""
        ends_at = self.run.ends_at
        return self.state.now if ends_at is None or self.state.now < ends_at else ends_at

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

    def chance_for(self, topic: object) -> Chance:
        """Draws that depend on the seed, the edition and the topic, and leave the state alone."""
        return self.state.chance.keyed(crc32(f"{self.id}/{self.run.edition.key}/{topic}".encode()))

    def enter(self) -> None:
        if not self.run.entered:
            self.run.entered = True
            self.world.emit(ActivityEntered(self.id))

    def set_status(self, status: Status) -> None:
        self.run.status = status
        self.world.emit(ActivityChanged(self.id, status, self.run.edition.theme))

    def award(self, key: str, rewards: Rewards) -> None:
        if not rewards:
            return
        self.enter()
        self.run.unclaimed.append(Prize(key, dict(rewards)))
        self.world.emit(PrizeWon(self.id, key))
        if self.row.pops_up:
            self.pop_up()

    def award_grand_prize(self) -> None:
        if not self.run.grand_prize_won:  # A designer may lengthen what has been finished.
            self.run.grand_prize_won = True
            self.award(GRAND_PRIZE, self.row.grand_prize)

    def pop_up(self) -> None:
        if (popup := DuePopup(PopupKind.EVENT_RESULT, self.id)) not in self.state.popups:
            self.state.popups.append(popup)

    def withdraw_popup(self) -> None:
        result = DuePopup(PopupKind.EVENT_RESULT, self.id)
        self.state.popups = [popup for popup in self.state.popups if popup != result]

    def is_unclaimed(self, key: str) -> bool:
        return any(prize.key == key for prize in self.run.unclaimed)


AnyLive = Live[Any]
