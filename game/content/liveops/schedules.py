"""The four tables that say when activities run. Each row is a window."""

from typing import Annotated

from annotated_types import Le

from game.content.fields import Day, Id, Positive, Row, Whole

CYCLE_DAYS = 28
IGNORED = "_Ignore"


class WindowRow(Row):
    id: Id
    """Up to its last _, it names the theme."""
    activity: Id
    """With _Ignore after the name, the row is kept and has no effect."""

    @property
    def theme(self) -> str:
        return self.id.rpartition("_")[0] or self.id


class LoopRow(WindowRow):
    day: Annotated[Positive, Le(CYCLE_DAYS)]
    hour: Annotated[Whole, Le(23)] = 0
    """In UTC."""
    hours: Annotated[Positive, Le(CYCLE_DAYS * 24)]
    """It may run on into the next cycle."""


class CalendarRow(WindowRow):
    first_day: Day
    last_day: Day
    """It ends at the midnight after this, in UTC."""


class LifetimeRow(WindowRow):
    """Once in a game."""

    level: Whole = 0
    builds: Whole = 0
    """It opens when both this and the level are reached."""
    duration_s: Whole = 0
    """Zero lasts until all is won."""


class PermanentRow(WindowRow):
    duration_s: Whole = 0
    """Zero never ends. Otherwise it comes in rounds."""
    cooldown_s: Whole = 0
    """Between rounds."""
    energy_spent: Whole = 0
    """If set, a round waits for this much to be spent since the last."""
    energy_left: Whole | None = None
    """With energy_spent, it also waits until no more than this is left."""
