from dataclasses import field
from typing import Annotated

from annotated_types import Interval

from game.base.record import mutable
from game.base.units import Count, Millis
from game.content.player import LookKind

MOST_STARS = 5


@mutable
class Profile:
    name: str = ""
    """Empty until the player chooses one."""
    wearing: dict[LookKind, str] = field(default_factory=dict)
    awarded: list[str] = field(default_factory=list)


@mutable
class Letter:
    number: Count
    title: dict[str, str]
    """By language, as is the body."""
    body: dict[str, str]
    sender: str | None
    rewards: dict[str, int]
    expires_at: Millis
    read: bool = False
    collected: bool = False


@mutable
class Inbox:
    letters: list[Letter] = field(default_factory=list)
    received: list[str] = field(default_factory=list)
    """The id of every mail there has been, so that none comes twice."""


@mutable
class Rating:
    prompts: Count = 0
    last_prompt_at: Millis | None = None
    stars: Annotated[int, Interval(ge=0, le=MOST_STARS)] = 0
    """Zero until the player gives some."""
