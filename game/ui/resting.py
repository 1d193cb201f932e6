"""Scenes that lie under others are kept as pictures, one for each level of the stack."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from pygame import Surface

from game.ui.kit.kit import Kit
from game.ui.kit.repainting import Stroke


class Layer(Protocol):
    @property
    def at_rest(self) -> Hashable: ...

    def draw(self) -> None: ...


class RestingScenes:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._look: Hashable = None
        self._strokes: dict[int, list[Stroke]] = {}
        """By level. They keep a scene's sprites in the cache until it comes back to life."""

    def draw(self, covered: Sequence[Layer]) -> int:
        """Draws as many of the lowest as are at rest, and returns that number."""
        looks = [scene.at_rest for scene in covered if scene.at_rest]
        if len(looks) == 1:  # Deeper down it is too dim to see, and all levels would be repainted.
            self._look = looks[0]
        return self._draw(covered)

    def keep_only(self, count: int) -> None:
        for level in [level for level in self._strokes if level > count]:
            self._kit.canvas.drop(_slot(level))
            del self._strokes[level]

    def _draw(self, covered: Sequence[Layer]) -> int:
        count = max((n for n, scene in enumerate(covered, 1) if scene.at_rest), default=0)
        if count:
            self._kit.canvas.cover(self._picture_of(covered[:count]))
        return count

    def _picture_of(self, scenes: Sequence[Layer]) -> Surface:
        canvas, level = self._kit.canvas, len(scenes)

        def paint() -> None:
            canvas.tape = strokes = list[Stroke]()
            for scene in scenes[self._draw(scenes[:-1]) :]:
                scene.draw()
            self._kit.controls.clear()
            self._strokes[level] = strokes

        return canvas.baked(_slot(level), (*scenes, self._look), paint)


def _slot(level: int) -> str:
    return f"level {level}"
