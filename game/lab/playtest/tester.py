"""What one tester's log comes to. `played` is always the time spent in sittings so far."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.base.units import DAY, Millis
from game.persistence.analytics.lines import Origin
from game.persistence.analytics.reading import Entry


@dataclass
class Sitting:
    began: Millis
    length: Millis = 0
    ending: str = ""
    """Empty if the game was killed."""
    blocked: set[str] = field(default_factory=set)


@dataclass
class Stall:
    """A stretch of play with no lesson learnt, order served or build made, however short."""

    played: Millis
    level: int
    length: Millis = 0
    """Without the time spent on dialogue."""
    lesson: str = ""
    screens: Counter[str] = field(default_factory=Counter)
    obstacles: Counter[str] = field(default_factory=Counter)
    overcome: bool = False


@dataclass
class Purchase:
    product: str
    cents: int
    outcome: str = "open"


class Discovery(NamedTuple):
    played: Millis
    level: int


@dataclass
class Tester:
    start: Entry
    """The first line of the log."""
    last_seen: Millis
    name: str = ""
    level: int = 1
    builds: int = 0
    orders: int = 0
    played: Millis = 0
    sittings: list[Sitting] = field(default_factory=list)
    lessons: dict[str, Millis] = field(default_factory=dict)
    skipped_guide: bool = False
    levels: dict[int, Millis] = field(default_factory=dict)
    """When each was first reached."""
    level_by_day: dict[int, int] = field(default_factory=dict)
    """At the last line of each 24 hours from the start, counted from 1."""
    screens: dict[str, Discovery] = field(default_factory=dict)
    commands: dict[str, Discovery] = field(default_factory=dict)
    shown: set[str] = field(default_factory=set)
    purchases: list[Purchase] = field(default_factory=list)
    refusals: Counter[str] = field(default_factory=Counter)
    stalls: list[Stall] = field(default_factory=list)
    aids: set[str] = field(default_factory=set)
    earned_level: int = 1
    """The highest that was reached before any aid."""
    status: Entry | None = None
    """The latest line that tells how the game stood."""
    screen: str = ""
    versions: set[str] = field(default_factory=set)
    thinned: bool = False
    unknown_events: set[str] = field(default_factory=set)
    torn: bool = False
    """Its file has lines that were cut short."""

    @property
    def is_newcomer(self) -> bool:
        """The log covers the game from its first move."""
        return self.start.builds == 0 and self.start.origin != Origin.PRESET

    @property
    def has_first_day(self) -> bool:
        return self.is_newcomer or self.start.origin == Origin.PRESET

    def day_of(self, moment: Millis) -> int:
        """By the game's calendar. The day of the start is 0."""
        return moment // DAY - self.start.wall // DAY

    @property
    def played_by_day(self) -> dict[int, Millis]:
        """A sitting belongs to the day on which it began."""
        days = dict[int, Millis]()
        for sitting in self.sittings:
            day = self.day_of(sitting.began)
            days[day] = days.get(day, 0) + sitting.length
        return days
