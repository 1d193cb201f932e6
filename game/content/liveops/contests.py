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
    """The simulated rivals of each contest, in tiers that behave alike.

    An update takes a rival who is not ahead to (the player's score x its ratio + an offset) x the
    round's percentage. Nicknames, avatars and frames follow from the seed.
    """

    activity: Id
    """The contest."""
    tier: Id
    """A name for this group of rivals."""
    count: Annotated[Whole, Le(MOST_RANKED)]
    """How many rivals are in the tier."""
    initial: Whole = 0
    """Each rival starts with these points and an offset. With zero, it starts from nothing."""
    ratio_min: Whole
    """Each rival aims at a percentage of the player's score, drawn once. This is the lowest."""
    ratio_max: Whole
    """The highest percentage of the player's score that a rival may aim at."""
    offset_min: Whole = 0
    """The fewest points that a rival adds to its aim. They are drawn at each update."""
    offset_max: Whole = 0
    """The most points that a rival adds to its aim."""
    lead: Whole | None = None
    """The most points that an update may put a rival ahead of the player by."""
    interval_s: Positive
    """Seconds between two updates of a rival's score."""
    ahead_steps: Annotated[Wholes, MinLen(1), MaxLen(1000)]
    """Once a rival is ahead, each update only adds the next of these points. It starts at a random
    one."""
    standby_percent: Percent
    """The share of its updates that a rival gets while the game is closed."""
    idle_percent: Percent
    """The share of its updates that a rival gets until the player has scored."""


class NamePart(StrEnum):
    FIRST = auto()
    SECOND = auto()


class RivalWordRow(Row):
    """The words of rivals' nicknames. A nickname is a first word and a second."""

    id: Id
    """The word. It is shown as the text rival.ID."""
    part: Annotated[NamePart, Word]
    """Its place in a nickname."""


class RankingRow(Row):
    """The activities in which rivals and the player are ranked by score at the end.

    The player wins a tie.
    """

    id: Id
    """The activity."""
    caps: Annotated[Wholes, MinLen(1)]
    """The most points that a rival has on the first day, the second and so on. The last repeats."""
    rival_percents: Annotated[Wholes, MinLen(1)]
    """Scales what rivals aim at, in each of the activity's windows in turn."""


class PlaceRow(Row):
    """The prizes of a ranking, by place."""

    activity: Id
    """The ranking."""
    last_place: Positive
    """It pays the places after those of the row above, down to this one."""
    rewards: Rewards
    """The prize for each of those places."""


class RoundRow(Row):
    """The rounds of a race. One is lost when rivals have taken every place that has a prize.

    A won round starts the next from zero. A lost one is run again against a new field, at the next
    points or on joining.
    """

    activity: Id
    """The race."""
    round: Positive
    """Its place in the race, from 1."""
    goal: Positive
    """The points that finish the round."""
    rival_percent: Whole = 100
    """Scales what rivals aim at in this round."""
    first: Annotated[Rewards, MinLen(1)]
    """The prize for finishing first."""
    second: Rewards = Field(default_factory=dict)
    """The prize for finishing second."""
    third: Rewards = Field(default_factory=dict)
    """The prize for finishing third."""
    milestone: Rewards = Field(default_factory=dict)
    """Rewards for winning the round, on top of the place's prize."""

    @property
    def prizes(self) -> list[Rewards]:
        return [prize for prize in (self.first, self.second, self.third) if prize]


class EscapeRow(Row):
    """The activities of timed stages, in which rivals take up the places in the next stage.

    A stage that runs out of time can be signed up for again. The difficulty is fixed once a stage
    is cleared.
    """

    id: Id
    """The activity."""
    stage_s: Positive
    """Seconds that the player has for each stage."""
    active_ppm: Whole
    """The share of a stage's places that rivals take in a minute, in millionths."""
    offline_ppm: Whole
    """The share that rivals take in a minute while the game is closed, in millionths."""
    speed_min: Whole
    """Each attempt scales the rivals' speed by a percentage. This is the lowest."""
    speed_max: Whole
    """The highest percentage that an attempt may scale the rivals' speed by."""


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


class ChamberRow(Row):
    """The stages of an escape, at each difficulty."""

    activity: Id
    """The escape."""
    difficulty: Annotated[Difficulty, Word]
    """The difficulty, chosen by the player, that the stage belongs to."""
    stage: Positive
    """Its place in the escape, from 1."""
    goal: Positive
    """The points that clear it."""
    winners: Positive
    """The places in the next stage. The last is always kept for the player."""
    rewards: Rewards = Field(default_factory=dict)
    """The prize for clearing it."""
