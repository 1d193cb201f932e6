from game.base.record import record
from game.core.event import Event


@record
class Built(Event):
    point: str
    coins: int
    paid: bool
    """False if a cheat built it."""


@record
class LevelReached(Event):
    level: int


@record
class ChapterFinished(Event):
    chapter: str


@record
class ChapterEntered(Event):
    chapter: str


@record
class BuildBegun(Event):
    point: str


@record
class MinigameSolved(Event):
    minigame: str
