"""A step is a scripted piece of play, and a tour is a row of steps on one game."""

from collections.abc import Callable
from dataclasses import dataclass

from game.content.content import Content
from game.ui.scene import Scene
from game.ui.smoke.driver import Driver

Play = Callable[[Driver], None]


@dataclass(frozen=True)
class Step:
    play: Play
    scenes: tuple[type[Scene], ...]

    @property
    def name(self) -> str:
        return self.play.__name__


def shows(*scenes: type[Scene]) -> Callable[[Play], Step]:
    """Makes a step, which fails unless it photographs each of these very classes on top."""
    return lambda play: Step(play, scenes)


@dataclass(frozen=True)
class Tour:
    name: str
    steps: tuple[Step, ...]
    """Each starts where the last one ended."""
    preset: str | None = None
    """Without one, a new game."""
    arrive: Play = lambda driver: None
    """Leads to where the first step starts."""
    tables: Callable[[Content], Content] = lambda content: content
