"""How far a run has come, in the terms of its mechanic."""

from dataclasses import field
from typing import Annotated, Literal

from pydantic import Discriminator

from game.base.record import mutable
from game.base.units import Count, Millis
from game.content.liveops.contests import Difficulty
from game.content.liveops.dice import TileKind
from game.core.board.state import Board


@mutable
class Climb:
    """The way up a track of stages."""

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


@mutable
class LoginProgress:
    climb: Climb = field(default_factory=Climb)
    last_visit: int | None = None
    """A UTC day."""
    kind: Literal["login"] = "login"


@mutable
class PassProgress:
    points: Count = 0
    reached: list[Count] = field(default_factory=list)
    """Stages, but for the one that repeats."""
    repeats: Count = 0
    tier: str | None = None
    """The product that is held."""
    counts: dict[str, Count] = field(default_factory=dict)
    """By the deed of each task, towards its next points."""
    last_visit: int | None = None
    """A UTC day."""
    leader: str | None = None
    """The board event that it follows."""
    theme: str = ""
    """Of the board whose pieces it asks for and gives."""
    kind: Literal["pass"] = "pass"


@mutable
class ChainProgress:
    taken: Count = 0
    kind: Literal["chain"] = "chain"


@mutable
class BoardsProgress:
    theme: str = ""
    """That of the pieces on its boards."""
    boards: list[Board] = field(default_factory=list)
    """Those that are open."""
    queue: list[str] = field(default_factory=list)
    """The pieces that wait to be placed, from the oldest."""
    tickets: Count = 0
    """Left over, and kept for the next order."""
    found: dict[str, Count] = field(default_factory=dict)
    """By chain, the highest level discovered."""
    climb: Climb = field(default_factory=Climb)
    """This and what follows are for a story season."""
    trophies: list[str] = field(default_factory=list)
    scenes_seen: Count = 0
    lanes: PassProgress = field(default_factory=PassProgress)
    chain: ChainProgress = field(default_factory=ChainProgress)
    kind: Literal["boards"] = "boards"


@mutable
class DiceProgress:
    climb: Climb = field(default_factory=Climb)
    tickets_earned: Count = 0
    tickets_spent: Count = 0
    steps: Count = 0
    """That the token has gone."""
    misses: dict[TileKind, Count] = field(default_factory=dict)
    """Rolls since it last landed on each kind of tile."""
    charged: bool = False
    """The next bonus tile is a super bonus."""
    kind: Literal["dice"] = "dice"


@mutable
class AlbumProgress:
    welcomed: bool = False
    cards: list[str] = field(default_factory=list)
    sets: list[Count] = field(default_factory=list)
    """Those that have won their prize in this album."""
    albums: Count = 0
    """Filled in this season."""
    full: bool = False
    """It stays so until its prize is claimed."""
    dry_packs: dict[str, Count] = field(default_factory=dict)
    """By pack, how many in a row have held no new card."""
    kind: Literal["album"] = "album"


@mutable
class LevelPack:
    level: Count
    product: str
    announced: bool = False
    """Its popup has come, though it may have been skipped."""
    ends_at: Millis | None = None
    """Set when it is first shown."""


@mutable
class PacksProgress:
    bought: Count = 0
    level: Count = 0
    """The highest that has brought its pack."""
    packs: list[LevelPack] = field(default_factory=list)
    """From the oldest."""
    bundles: Count = 0
    """The rotating ones that had gone by at the last purchase."""
    bought_at: Millis | None = None
    bought_that_day: Count = 0
    shown_at: Millis | None = None
    shown_that_day: Count = 0
    kind: Literal["packs"] = "packs"


Progress = Annotated[
    TrackProgress
    | TasksProgress
    | ContestProgress
    | EscapeProgress
    | SmilesProgress
    | HoardProgress
    | LadderProgress
    | LoginProgress
    | PassProgress
    | BoardsProgress
    | DiceProgress
    | AlbumProgress
    | PacksProgress
    | ChainProgress,
    Discriminator("kind"),
]
