from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.base.units import Count, Millis
from game.content.liveops.activities import Mechanic
from game.core.activities.progress import Progress


class Status(StrEnum):
    SIGNUP = auto()
    RUNNING = auto()
    SETTLING = auto()
    EXPIRED = auto()
    """Only events say this, as an expired run leaves the state."""


@dataclass(slots=True)
class Prize:
    key: str
    """What it was won for, such as stage.3."""
    rewards: dict[str, Count]


@dataclass(frozen=True, slots=True)
class Edition:
    """One opening of a window."""

    window: str
    theme: str
    key: str
    """Unlike that of any other edition."""
    starts_at: Millis
    ends_at: Millis | None
    ordinal: Count = 0
    """Its place among the activity's windows in the cycle."""


@dataclass(slots=True)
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
    unclaimed: list[Prize] = field(default_factory=list)

    def __post_init__(self) -> None:
        if (self.status is Status.SETTLING) != (self.expires_at is not None):
            raise ValueError("a run has an expiry exactly while it settles")


@dataclass(slots=True)
class Activities:
    runs: dict[str, Run] = field(default_factory=dict)
    finished: dict[str, str] = field(default_factory=dict)
    """By window, the key of the last edition that was played, which never opens again."""
    rounds_from: dict[str, Millis] = field(default_factory=dict)
    """By permanent window, when its first round began or its next one may."""
    energy_spent: dict[str, Count] = field(default_factory=dict)
    """By permanent window, towards its next round."""

    def __post_init__(self) -> None:
        if any(name != run.activity for name, run in self.runs.items()):
            raise ValueError("a run's activity differs from its key")
