import re
from collections.abc import Iterator
from dataclasses import field
from enum import StrEnum, auto

from game.base.record import mutable, record
from game.base.units import Count, Millis
from game.content.liveops.activities import Mechanic
from game.core.activities.progress import BoardsProgress, Progress


class Status(StrEnum):
    SIGNUP = auto()
    RUNNING = auto()
    SETTLING = auto()
    EXPIRED = auto()
    """Only events say this, as an expired run leaves the state."""


class Schedule(StrEnum):
    SHARED = auto()
    """The loop and the dated windows, which are the same for every player."""
    LIFETIME = auto()
    PERMANENT = auto()


@mutable
class Prize:
    key: str
    """What it was won for, such as stage.3."""
    rewards: dict[str, Count]


@record
class Edition:
    """One opening of a window."""

    schedule: Schedule
    window: str
    theme: str
    key: str
    """It leaves the window's id out, so that a new theme does not make a new edition."""
    starts_at: Millis
    ends_at: Millis | None
    ordinal: Count = 0
    """Its place among the activity's windows of its table."""


@mutable
class Run:
    """The player's part in one edition."""

    activity: str
    mechanic: Mechanic
    edition: Edition
    level: Count
    """The player's, at the start."""
    status: Status
    progress: Progress
    ends_at: Millis | None
    """It may end before its edition does."""
    expires_at: Millis | None = None
    """Set while it settles."""
    entered: bool = False
    """Until it is, the run holds nothing that the calendar could not work out again."""
    introduced: bool = False
    grand_prize_won: bool = False
    unclaimed: list[Prize] = field(default_factory=list)

    def __post_init__(self) -> None:
        if (self.status is Status.SETTLING) != (self.expires_at is not None):
            raise ValueError("a run has an expiry exactly while it settles")
        for board in self.progress.boards if isinstance(self.progress, BoardsProgress) else ():
            if not re.fullmatch(side_board_id(re.escape(self.activity), "[1-9][0-9]?"), board.id):
                raise ValueError(f"{board.id} is no name for a board of {self.activity}")


@mutable
class LastChance:
    """A tier of a pass that has ended, with all that it would have given."""

    theme: str
    product: str
    rewards: dict[str, Count]
    until: Millis


@mutable
class Activities:
    runs: dict[str, Run] = field(default_factory=dict)
    finished: dict[str, Millis | None] = field(default_factory=dict)
    """Editions that were played and have ended, each with the time until which it could reopen."""
    rounds_from: dict[str, Millis] = field(default_factory=dict)
    """By permanent activity, when its first round began or its next one may."""
    energy_spent: dict[str, Count] = field(default_factory=dict)
    """By permanent activity, towards its next round."""
    last_chances: dict[str, LastChance] = field(default_factory=dict)
    stars: Count = 0
    """From duplicate cards. They outlast a season."""

    def __post_init__(self) -> None:
        if any(name != run.activity for name, run in self.runs.items()):
            raise ValueError("a run's activity differs from its key")

    def with_boards(self) -> Iterator[tuple[Run, BoardsProgress]]:
        """The running events that have boards of their own."""
        for run in self.runs.values():
            if isinstance(run.progress, BoardsProgress) and run.status is Status.RUNNING:
                yield run, run.progress


def side_board_id(activity: str, number: int | str) -> str:
    return f"{activity}/{number}"
