from dataclasses import dataclass

from game.core.event import Event


@dataclass(frozen=True, slots=True)
class Built(Event):
    point: str
    coins: int


@dataclass(frozen=True, slots=True)
class LevelReached(Event):
    level: int


@dataclass(frozen=True, slots=True)
class ChapterFinished(Event):
    chapter: str


@dataclass(frozen=True, slots=True)
class Funded(Event):
    build: int
    coins: int
