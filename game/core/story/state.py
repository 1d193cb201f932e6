from dataclasses import field
from typing import Annotated

from annotated_types import Ge, Interval

from game.base.record import mutable, record
from game.base.units import Count
from game.content.fields import MAX_ROWS
from game.content.story import LevelCurve, LevelMode


@record
class Entry:
    """A chapter as it was when the player entered it."""

    chapter: str
    first_build: Annotated[int, Ge(1)]
    """The row of the build prices that its first point takes."""
    builds: Count = 0
    """How many rows it takes."""
    palette: str | None = None
    """The test group's, in place of the chapter's own."""


@mutable
class Story:
    level: Annotated[int, Interval(ge=1, le=MAX_ROWS)] = 1
    progress: Count = 0
    """Towards the next level."""
    mode: LevelMode = LevelMode.COIN
    """What `progress` counts."""
    cost_percent: Annotated[int, Ge(1)] = 100
    """What `progress` and `prices` were scaled by."""
    entered: list[Entry] = field(default_factory=list)
    finished: list[str] = field(default_factory=list)
    built: list[str] = field(default_factory=list)
    rewarded: list[int] = field(default_factory=list)
    """The rows of the build prices that have paid, so that no change of tables pays one twice."""
    prices: dict[str, Count] = field(default_factory=dict)
    """Of the points still to build. Fixed on entering a chapter, so retuning never moves a goal."""
    under_way: str | None = None
    """The point whose build has been begun, and is not paid for yet."""
    curve: LevelCurve = LevelCurve.LISTED
    """What `progress` and `prices` were reckoned by."""
