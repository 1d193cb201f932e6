"""What the guide points at, and what it says."""

from typing import NamedTuple

from pygame import FRect


class Aim(NamedTuple):
    start: FRect
    end: FRect | None = None
    """Where to drag to. Without one, it is a click."""
    detour: str | None = None
    """The text key of the way there, if the move is made on another page."""


class Pointer(NamedTuple):
    aim: Aim
    sentence: str | None = None
    """A text key."""
    spotlight: bool = False
    only_a_look: bool = False
