"""How far a run has come, in the terms of its mechanic."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Discriminator

from game.base.record import mutable
from game.base.units import Count, Millis
from game.content.liveops.contests import Difficulty


@mutable
class Climb:
    reached: Count = 0
    """Stages. A repeating one counts each time."""
    points: Count = 0
    """Towards the next."""


@mutable
class TrackProgress:
    climb: Climb = field(default_factory=Climb)
    tickets: Count = 0
    """Too few for a token, and kept for the next."""
    kind: Literal["track"] = "track"


@mutable
class TasksProgress:
    climb: Climb = field(default_factory=Climb)
    counts: dict[str, Count] = field(default_factory=dict)
    done: list[str] = field(default_factory=list)
    visits: Count = 0
    last_visit: int | None = None
    """A day of the run."""
    kind: Literal["tasks"] = "tasks"


@mutable
class Stopwatch:
    started_at: Millis | None = None
    away: Count = 0
    """How much of the time since has passed with the game closed."""


@mutable
class RivalScore:
    score: Count
    updates: Count = 0


@mutable
class Heat:
    """One contest against one field. Who the rivals are follows from its number and the seed."""

    opened_at: Millis
    number: Count = 0
    points: Count = 0
    clock: Stopwatch = field(default_factory=Stopwatch)
    """It starts with the player's first points."""
    rivals: list[RivalScore] = field(default_factory=list)
    """As they stood at the player's last points. Where they stand now is worked out from that."""


@mutable
class ContestProgress:
    heat: Heat
    places: list[Count] = field(default_factory=list)
    """The player's, in each round that is over."""
    last_won: Heat | None = None
    """As it stood at the finish."""
    kind: Literal["contest"] = "contest"


@mutable
class EscapeProgress:
    difficulty: Difficulty | None = None
    cleared: Count = 0
    points: Count = 0
    attempts: Count = 0
    clock: Stopwatch = field(default_factory=Stopwatch)
    kind: Literal["escape"] = "escape"


@mutable
class SmilesProgress:
    jars: Count = 0
    smiles: Count = 0
    energy: Count = 0
    """The equiv_energy of the orders that these smiles came with."""
    batch_target: Count = 0
    """Of the batch under way. Zero where smiles do not come in batches."""
    marks: dict[Count, Count] = field(default_factory=dict)
    """By order of that batch, its smiles."""
    kind: Literal["smiles"] = "smiles"


@mutable
class HoardProgress:
    promised: dict[Count, dict[str, Count]] = field(default_factory=dict)
    """The prize of each open order."""
    served: Count = 0
    kind: Literal["hoard"] = "hoard"


@mutable
class LadderProgress:
    served: Count = 0
    kind: Literal["ladder"] = "ladder"


Progress = Annotated[
    TrackProgress
    | TasksProgress
    | ContestProgress
    | EscapeProgress
    | SmilesProgress
    | HoardProgress
    | LadderProgress,
    Discriminator("kind"),
]
