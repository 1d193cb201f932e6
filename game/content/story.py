"""Tables of chapters, build points, their prices, and the levels that building earns."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Ids, Percent, Positive, Row, Whole, Word
from game.content.minigames import MinigameForm


class LevelMode(StrEnum):
    COIN = auto()
    EXP = auto()


class Camera(StrEnum):
    STANDARD = auto()
    FOCUS = auto()
    """Moves in on what is being built."""


class StorySettings(Row):
    max_markers: Positive
    """The most build points on offer at once."""
    locked_markers: Whole
    """The most grey markers, which stand on the points that open next."""
    cost_percent: Annotated[Positive, Field(le=100_000)]
    """Scales the prices of builds, and with them the coins that levels take."""
    level_mode: Annotated[LevelMode, Word]
    exp_per_build: Whole
    opening_builds: Whole
    """Until this many are built, the game starts in the story and not at home."""
    prologue: Flag
    minigame_form: Annotated[MinigameForm, Word]
    camera: Annotated[Camera, Word]
    test_position: Positive
    """The place in the story at which the test group gets one of the candidates."""
    test_percent: Percent
    test_round: Whole
    """Changing it deals the players into new groups."""


class ChapterRow(Row):
    """Chapters are played in the order of their rows."""

    id: Id
    act: Positive
    """Its page of the map."""
    scene: Id
    """The folder of its drawings, under scenes in the art."""
    layout: Id | None = None
    """Where its props stand."""
    palette: Id | None = None
    emblem: Id
    """The object that stands for it on the map."""
    enabled: Flag = True


class CandidateRow(Row):
    """What the test group may get."""

    id: Id
    chapter: Id | None = None
    """It is moved up to the test's place. With none, the chapter there only changes its look."""
    palette: Id | None = None


class BuildPointRow(Row):
    id: Id
    chapter: Id
    sort: Positive
    """Its place in the chapter, which picks its price."""
    requires: Ids = ()
    object: Id
    """A prop, or without a slot, a part of the chapter's scene."""
    slot: Id | None = None
    minigame: Id | None = None


class BuildPriceRow(Row):
    build: Positive
    """The builds before a point's chapter, plus the point's place in it."""
    coins: Whole
    exp: Whole | None = None
    """In place of exp_per_build."""
    rewards: Rewards = Field(default_factory=dict)


class LevelRow(Row):
    level: Positive
    coins: Positive
    """Coins to spend on building in order to leave this level."""
    exp: Positive
    """The same, in exp mode."""
    rewards: Rewards = Field(default_factory=dict)
    """Paid on leaving this level."""


class WelcomeRow(Row):
    """A new player's extra reward."""

    level: Positive
    """Paid on reaching this level."""
    rewards: Rewards
