"""The four tables that say when activities run. Each row is a window."""

from abc import abstractmethod
from typing import Annotated

from annotated_types import Le

from game.base.units import DAY, HOUR, SECOND, Millis
from game.content.fields import Day, Id, Positive, Row, Whole

CYCLE_DAYS = 28
IGNORED = "_Ignore"


class WindowRow(Row):
    """A stretch of time in which an activity runs."""

    id: Id
    """The window. Up to its last _, it names the theme."""
    activity: Id
    """The activity that runs. With _Ignore after the name, the row is kept and has no effect."""

    @property
    def theme(self) -> str:
        return self.id.rpartition("_")[0] or self.id

    @property
    @abstractmethod
    def length(self) -> Millis:
        """Zero if it has no end."""


class LoopRow(WindowRow):
    """The windows of activities that come round every 28 days."""

    day: Annotated[Positive, Le(CYCLE_DAYS)]
    """The day of the cycle on which it opens."""
    hour: Annotated[Whole, Le(23)] = 0
    """The hour at which it opens, in UTC."""
    hours: Annotated[Positive, Le(CYCLE_DAYS * 24)]
    """The hours that it lasts. It may run on into the next cycle."""

    @property
    def length(self) -> Millis:
        return self.hours * HOUR


class CalendarRow(WindowRow):
    """The windows of activities on set dates. They hide the same activity's loop windows.

    A loop window that is being played may finish. No two dated windows of one activity may ever
    overlap.
    """

    first_day: Day
    """It opens at the start of this day, in UTC."""
    last_day: Day
    """It ends at the midnight after this day, in UTC."""
    every_days: Whole = 0
    """It opens again each time that this many days have passed. With zero, it comes once."""

    @property
    def length(self) -> Millis:
        return ((self.last_day - self.first_day).days + 1) * DAY


class LifetimeRow(WindowRow):
    """The windows of activities that open once in a game."""

    level: Whole = 0
    """The player level that it waits for."""
    builds: Whole = 0
    """The count of builds that it waits for, as well as the level."""
    duration_s: Whole = 0
    """Seconds that it lasts. With zero, it lasts until all is won."""

    @property
    def length(self) -> Millis:
        return self.duration_s * SECOND


class PermanentRow(WindowRow):
    """The windows of activities that are always open, or come in rounds."""

    duration_s: Whole = 0
    """Seconds that a round lasts. With zero, it never ends."""
    cooldown_s: Whole = 0
    """Seconds between two rounds."""
    energy_spent: Whole = 0
    """If set, a round waits for this much energy to be spent since the last."""
    energy_left: Whole | None = None
    """With energy_spent, a round also waits until no more than this much energy is left."""

    @property
    def length(self) -> Millis:
        return self.duration_s * SECOND
