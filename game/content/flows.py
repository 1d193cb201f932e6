"""Tables of what speaks up by itself: the two queues of popups, the guide and the reminders."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.fields import Id, Positive, Row, Whole, Word


class Flow(StrEnum):
    HOME = auto()
    BUILD = auto()
    """On the story's page, where it follows each build."""


class PopupKind(StrEnum):
    DIALOGUE = auto()
    BUILD_REWARD = auto()
    LEVEL_UP = auto()
    WELCOME = auto()
    CLOSING = auto()
    NEXT_CHAPTER = auto()
    OPENING = auto()
    ENDING = auto()
    FINALE = auto()
    EVENT_PAYOUT = auto()
    EVENT_RESULT = auto()
    EVENT_START = auto()
    INBOX = auto()
    RATING = auto()


UNQUEUED = (PopupKind.EVENT_START, PopupKind.INBOX, PopupKind.RATING)
"""These are due for as long as their condition holds. The others wait in the save."""


class PopupRow(Row):
    flow: Annotated[Flow, Word]
    kind: Annotated[PopupKind, Word]
    weight: Whole
    """Heavier popups show first."""


class RatingSettings(Row):
    """The prompt starts at its level in the table of unlocks."""

    last_level: Positive
    most_prompts: Whole
    interval_s: Whole


class Task(StrEnum):
    BUILD = auto()
    MINIGAME = auto()
    FINISH = auto()
    MERGE = auto()
    PRODUCE = auto()
    SERVE = auto()
    GIFT = auto()
    STORE = auto()
    BUBBLE = auto()
    LOOK = auto()


class GuideStepRow(Row):
    """Its sentence is guide.ID. The first step that is open and can be done now is shown."""

    id: Id
    task: Annotated[Task, Word]
    control: Id | None = None
    """What a look points at on the board's page."""
    unlock: Annotated[Id, Word] | None = None
    from_builds: Whole = 0
    until_builds: Positive | None = None
    """With this many builds it lapses."""


class GuideSettings(Row):
    coach_until_builds: Whole
    """Until then, a hand shows a player who hesitates what to do next."""
    coach_after_s: Whole


class ReminderKind(StrEnum):
    ENERGY_FULL = auto()
    CHEST_OPEN = auto()
    GENERATOR_READY = auto()
    FREE_DEAL = auto()
    MAIL_EXPIRING = auto()
    EVENT_ENDING = auto()


class ReminderRow(Row):
    kind: Annotated[ReminderKind, Word]
    weight: Whole
    """Of reminders that collide, the heaviest is kept."""
    lead_s: Whole = 0
    """How long before its moment it comes."""


class ReminderSettings(Row):
    collision_s: Whole
    """Reminders closer together than this collide."""
