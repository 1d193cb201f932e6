"""Tables of the contests against simulated rivals."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le, MaxLen, MinLen
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Id, Percent, Positive, Row, Whole, Wholes, Word

MOST_RACERS = 5
MOST_RANKED = 100


class RivalRow(Row):
    activity: Id
    tier: Id
    count: Annotated[Whole, Le(MOST_RANKED)]
    initial: Whole = 0
    """If there is one, each rival starts from it and an offset."""
    ratio_min: Whole
    ratio_max: Whole
    """Each rival aims at a percentage of the player's score, drawn once from this range."""
    offset_min: Whole = 0
    offset_max: Whole = 0
    """It adds points from this range, drawn at each update."""
    lead: Whole | None = None
    """The most that an update may put it ahead by."""
    interval_s: Positive
    ahead_steps: Annotated[Wholes, MinLen(1), MaxLen(1000)]
    """Once it is ahead, an update only adds one of these."""
    standby_percent: Percent
    """The share of its updates that it gets while the game is closed."""
    idle_percent: Percent
    """The share that it gets until the player has scored."""


class NamePart(StrEnum):
    FIRST = auto()
    SECOND = auto()


class RivalWordRow(Row):
    id: Id
    """Its text is rival.ID. A rival's nickname is a first word and a second."""
    part: Annotated[NamePart, Word]


class RankingRow(Row):
    id: Id
    """The activity."""
    caps: Annotated[Wholes, MinLen(1)]
    """No rival scores more, on the first day, the second and so on. The last repeats."""
    rival_percents: Annotated[Wholes, MinLen(1)]
    """Scales what rivals aim at, in each of the activity's windows in turn."""


class PlaceRow(Row):
    activity: Id
    last_place: Positive
    """It pays the places after those of the row above, down to this one."""
    rewards: Rewards


class RoundRow(Row):
    activity: Id
    round: Positive
    goal: Positive
    rival_percent: Whole = 100
    """Scales what rivals aim at."""
    first: Annotated[Rewards, MinLen(1)]
    second: Rewards = Field(default_factory=dict)
    third: Rewards = Field(default_factory=dict)
    """The round is lost when rivals have taken every place that has a prize."""
    milestone: Rewards = Field(default_factory=dict)
    """On top of the place's prize."""

    @property
    def prizes(self) -> list[Rewards]:
        return [prize for prize in (self.first, self.second, self.third) if prize]


class EscapeRow(Row):
    id: Id
    """The activity."""
    stage_s: Positive
    active_ppm: Whole
    """The share of a stage's places that rivals take in a minute, in millionths."""
    offline_ppm: Whole
    """The same while the game is closed."""
    speed_min: Whole
    speed_max: Whole
    """Each attempt scales both by a percentage from this range."""


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class ChamberRow(Row):
    activity: Id
    difficulty: Annotated[Difficulty, Word]
    stage: Positive
    goal: Positive
    winners: Positive
    """The places in the next stage. The last is always kept for the player."""
    rewards: Rewards = Field(default_factory=dict)
