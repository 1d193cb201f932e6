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
    ALBUM_START = auto()
    OFFER = auto()
    LAST_CHANCE = auto()
    CARDS = auto()
    INBOX = auto()
    RATING = auto()


ANNOUNCEMENTS = (PopupKind.EVENT_START, PopupKind.ALBUM_START, PopupKind.OFFER)
UNQUEUED = (*ANNOUNCEMENTS, PopupKind.INBOX, PopupKind.RATING)
"""These are due for as long as their condition holds. The others wait in the save."""


class PopupRow(Row):
    """The order in which popups show when several are due.

    Ties go by name, and notices about the save or the mail come first. The board's page shows only
    level-ups, welcome gifts, card packs, and the events' payouts, results and last chances.
    """

    flow: Annotated[Flow, Word]
    """The queue: home runs at home, and build on the story's page."""
    kind: Annotated[PopupKind, Word]
    """The popup. It shows only in the flows in which it has a row."""
    weight: Whole
    """Heavier popups show first."""


class RatingSettings(Row):
    """The prompt for a rating. It starts at its level in the table of unlocks.

    Once answered, it never comes again.
    """

    last_level: Positive
    """The highest player level at which it is shown."""
    most_prompts: Whole
    """The most times that it is shown in one game."""
    interval_s: Whole
    """The fewest seconds between two prompts."""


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
    """The lessons of the guide. The first that is open and can be done now is shown."""

    id: Id
    """The lesson. Its sentence is the text guide.ID."""
    task: Annotated[Task, Word]
    """What the player must do to end it. bubble and look end with a click."""
    control: Id | None = None
    """For the task look: the control on the board's page that it points at, such as shop. The
    others are book, boost, warehouse, home, Coin, Gem and Energy."""
    unlock: Annotated[Id, Word] | None = None
    """The row of the table of unlocks that it waits for."""
    from_builds: Whole = 0
    """It opens once the player has made this many builds."""
    until_builds: Positive | None = None
    """It lapses once the player has made this many builds."""


class GuideSettings(Row):
    """The hand that shows a player who hesitates what to do next, between lessons."""

    coach_until_builds: Whole
    """The hand appears only until the player has made this many builds."""
    coach_after_s: Whole
    """Seconds without a click before the hand appears."""


class ReminderKind(StrEnum):
    ENERGY_FULL = auto()
    CHEST_OPEN = auto()
    GENERATOR_READY = auto()
    FREE_DEAL = auto()
    MAIL_EXPIRING = auto()
    EVENT_ENDING = auto()


class ReminderRow(Row):
    """What the game reminds of while its window is in the background.

    A reminder puts a line in the title bar, chimes and flashes the window. A closed game sends
    none.
    """

    kind: Annotated[ReminderKind, Word]
    """The occasion. Its line is the text reminder.KIND."""
    weight: Whole
    """Of reminders that collide, the heaviest is kept."""
    lead_s: Whole = 0
    """Seconds by which it comes ahead of its occasion."""


class ReminderSettings(Row):
    """How close together reminders may come."""

    collision_s: Whole
    """Of reminders fewer than this many seconds apart, only the heaviest is kept."""
