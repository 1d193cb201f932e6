"""Tables of chapters, build points, their prices, and the levels that building earns."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import MinLen
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Ids, Percent, Positive, Row, Whole, Word
from game.content.minigames import MinigameForm


class LevelMode(StrEnum):
    COIN = auto()
    EXP = auto()


class LevelCurve(StrEnum):
    LISTED = auto()
    TRIANGULAR = auto()


class Camera(StrEnum):
    STANDARD = auto()
    FOCUS = auto()
    """Moves in on what is being built."""


class StorySettings(Row):
    """How the story is shown and priced, how it earns levels, and its chapter test."""

    max_markers: Positive
    """The most build points on offer at once."""
    locked_markers: Whole
    """The most grey markers, which stand on the points that open next."""
    cost_percent: Annotated[Positive, Field(le=100_000)]
    """Scales the prices of builds, and with them the coins that levels take. 100 is as listed.
    Changing it reprices the chapter in hand."""
    level_mode: Annotated[LevelMode, Word]
    """What earns levels: coin for the coins spent on building, or exp for experience. When it
    changes under a save, progress becomes what it would have been in the new mode. If that lies
    outside the present level, the share of the level is kept."""
    exp_per_build: Whole
    """The experience that a build earns."""
    opening_builds: Whole
    """Until this many are built, the game starts in the story and not at home."""
    prologue: Flag
    """A new game opens with the prologue, before the introduction."""
    minigame_form: Annotated[MinigameForm, Word]
    """The form of a build's minigame that is preferred, where it has several."""
    camera: Annotated[Camera, Word]
    """focus moves in on what is being built, and standard keeps the whole scene in view."""
    test_position: Positive
    """The place in the story at which the test group gets one of the candidates."""
    test_percent: Percent
    """The percent of players who are in the test group."""
    test_round: Whole
    """The number of the chapter test. Changing it deals the players into new groups."""
    level_curve: Annotated[LevelCurve, Word] = LevelCurve.LISTED
    """listed goes by the tables of prices and levels. In triangular, level L takes L + 1 gates. A
    game that changes curve keeps its level and takes the new prices."""


class ChapterRow(Row):
    """The chapters, which are played in the order of their rows."""

    id: Id
    """The name by which build points, dialogues and texts refer to it."""
    act: Positive
    """Its page of the map."""
    scene: Id
    """The folder of its drawings, under scenes in the art."""
    layout: Id | None = None
    """The layout in the table of slots that says where its props stand."""
    palette: Id | None = None
    """Its row in the table of palettes, which recolours its scene."""
    emblem: Id
    """The object that stands for it on the map."""
    enabled: Flag = True
    """Off, the story passes over it."""


class CandidateRow(Row):
    """What the test group may get in place of the usual chapter. Each player draws one row."""

    id: Id
    """The name of the candidate."""
    chapter: Id | None = None
    """The chapter that moves up to the test's place. With none, only the look changes. One that has
    been played does not move, and the others follow in their order."""
    palette: Id | None = None
    """The palette that the chapter at the test's place gets instead of its own."""


class BuildPointRow(Row):
    """The things that the player restores, chapter by chapter."""

    id: Id
    """The name by which dialogues and other points refer to it."""
    chapter: Id
    """The chapter that it belongs to."""
    sort: Positive
    """Its place in the chapter, which picks its price."""
    requires: Ids = ()
    """The points of its chapter that must be built before it."""
    object: Id
    """A prop, or without a slot, a part of the chapter's scene."""
    slot: Id | None = None
    """Where its prop stands, in the chapter's layout."""
    minigame: Id | None = None
    """The minigame that is played to build it, if any."""


class BuildPriceRow(Row):
    """The price and the rewards of each build, counted through the whole story.

    Prices are fixed on entering a chapter.
    """

    build: Positive
    """The builds before a point's chapter, plus the point's place in it."""
    coins: Whole
    """Its price in coins, before cost_percent. The triangular curve uses gates instead."""
    exp: Whole | None = None
    """The experience that it earns, in place of exp_per_build. The triangular curve ignores it."""
    rewards: Rewards = Field(default_factory=dict)
    """Paid on building it, as amounts by currency or piece."""


class LevelRow(Row):
    """What each player level takes and pays. The triangular curve reads the rewards alone."""

    level: Positive
    """The player level, from 1."""
    coins: Positive
    """Coins to spend on building in order to leave this level."""
    exp: Positive
    """The experience that it takes to leave this level, in exp mode."""
    rewards: Rewards = Field(default_factory=dict)
    """Paid on leaving this level, as amounts by currency or piece."""


class GateRow(Row):
    """The prices of builds under the triangular curve: a coin piece's value, less a buffer."""

    id: Id
    """The name by which the patterns refer to it."""
    piece: Id
    """The coin piece that is meant to pay for such a build."""
    buffer: Whole
    """The coins taken off the piece's value. Over 10 makes a loose gate, for teaching."""


class GatePatternRow(Row):
    """Under the triangular curve, the gates that lead from a level to the next."""

    from_level: Positive
    """The row applies to the builds that leave this level, and to later ones up to the next row."""
    gates: Annotated[Ids, MinLen(1)]
    """The gate of each build. It starts afresh with each level, and repeats if it is too short."""


class WelcomeRow(Row):
    """A new player's extra rewards, on top of those of the levels."""

    level: Positive
    """The player level on reaching which it is paid."""
    rewards: Rewards
    """What is paid, as amounts by currency or piece."""
