"""Tables of who speaks, and when. The words are in the locale files."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.fields import Id, Positive, Row, Word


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
    id: Id
    side: Annotated[Side, Word] = Side.RIGHT


class DialogueRow(Row):
    id: Id
    cue: Annotated[Cue, Word]
    chapter: Id | None = None
    point: Id | None = None
    build: Positive | None = None


class LineRow(Row):
    """Its text is line.DIALOGUE.LINE."""

    dialogue: Id
    line: Positive
    speaker: Id | None = None
    """None for the narrator."""
    mood: Annotated[Mood, Word] = Mood.NEUTRAL
    picture: Id | None = None
    """From the illustrations folder of the art. It fills the window until the next one."""

    @property
    def text_key(self) -> str:
        return f"line.{self.dialogue}.{self.line}"
