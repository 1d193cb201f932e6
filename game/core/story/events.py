from game.base.record import record
from game.core.event import Event


@record
class Built(Event):
    point: str
    coins: int


@record
class LevelReached(Event):
    level: int


@record
class ChapterFinished(Event):
    chapter: str


@record
class Funded(Event):
    build: int
    coins: int
