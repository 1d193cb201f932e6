"""Tables of chapters, build points, their prices, levels and the popups that follow them."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Id, Ids, Positive, Row, Whole, Word

SCENE_WIDTH, SCENE_HEIGHT = 1800, 1000

FUND = "fund"
"""Stands for a build point once the chapters have run out."""


class StorySettings(Row):
    max_markers: Positive
    """The most build points on offer at once."""
    last_build: Whole
    """Past the last chapter, the valley fund takes the build prices up to this row."""


class ChapterRow(Row):
    """Chapters are played in the order of their rows."""

    id: Id
    scene: Id
    """The folder of its drawings, under scenes in the art."""


class BuildPointRow(Row):
    id: Id
    chapter: Id
    sort: Positive
    """Its place in the chapter, which picks its price."""
    requires: Ids = ()
    object: Id
    """Its drawings are OBJECT_ruined and OBJECT_restored."""
    layer: Whole
    """Higher layers are drawn in front."""
    marker_x: Annotated[Whole, Le(SCENE_WIDTH)]
    marker_y: Annotated[Whole, Le(SCENE_HEIGHT)]


class BuildPriceRow(Row):
    build: Positive
    """Counts build points over the whole story, in sort order."""
    coins: Whole
    rewards: Rewards = Field(default_factory=dict)


class LevelRow(Row):
    level: Positive
    coins: Positive
    """Coins to spend on building in order to leave this level."""
    rewards: Rewards = Field(default_factory=dict)
    """Paid on leaving this level."""


class PopupKind(StrEnum):
    LEVEL_UP = auto()
    CHAPTER_END = auto()


class PopupRow(Row):
    kind: Annotated[PopupKind, Word]
    weight: Whole
    """Heavier popups show first."""
