"""Tables of who speaks, and when. The words are in the locale files."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.fields import Flag, Id, Positive, Row, Word


class Cue(StrEnum):
    """In the order in which they come."""

    PROLOGUE = auto()
    INTRO = auto()
    OPENING = auto()
    BEFORE = auto()
    """Before its point is built."""
    AFTER = auto()
    BUILD = auto()
    """After so many builds of its chapter, whichever they were."""
    CLOSING = auto()
    ENDING = auto()
    EVENT = auto()
    """A scene of a story season."""
    FRIENDSHIP = auto()
    """The talk that raises a friendship to a level."""


class Mood(StrEnum):
    NEUTRAL = auto()
    HAPPY = auto()
    SAD = auto()
    SURPRISED = auto()
    CROSS = auto()


class Side(StrEnum):
    LEFT = auto()
    RIGHT = auto()


class CastRow(Row):
    """The characters who speak, order and host events."""

    id: Id
    """The character. Names the portrait and the text cast.ID."""
    side: Annotated[Side, Word] = Side.RIGHT
    """Where the portrait stands in a dialogue."""


class DialogueRow(Row):
    """When each dialogue plays. Who says what is in the table of lines."""

    id: Id
    """The name by which its lines refer to it."""
    cue: Annotated[Cue, Word]
    """When it plays. before and after go with a point, and build with a count of builds. prologue
    and intro play at the first launch, opening and closing at the ends of a chapter, and ending
    after the last."""
    chapter: Id | None = None
    """Its chapter, for the cues opening, before, after, build and closing."""
    point: Id | None = None
    """Its build point, for the cues before and after."""
    build: Positive | None = None
    """For the cue build: it plays after this many builds of its chapter."""
    friend: Id | None = None
    """For the cue friendship: whose talk it is."""
    level: Positive | None = None
    """For the cue friendship: the level that the talk reaches."""


class LineRow(Row):
    """The lines of each dialogue. The words of a line are the text line.DIALOGUE.LINE."""

    dialogue: Id
    """The dialogue that it belongs to."""
    line: Positive
    """Its place in the dialogue, from 1."""
    speaker: Id | None = None
    """The one of the cast who says it. With none, it is the narrator's."""
    mood: Annotated[Mood, Word] = Mood.NEUTRAL
    """The expression of the speaker's portrait."""
    picture: Id | None = None
    """An illustration of the art, which fills the window until a later line names another."""
    new_outfit: Flag = False
    """In a friendship's talk, the friend says this line and the rest in the new level's outfit."""

    @property
    def text_key(self) -> str:
        return f"line.{self.dialogue}.{self.line}"
