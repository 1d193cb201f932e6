"""A canvas that notes what is drawn where, and spends nothing on pixels unless it is asked to."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from pygame import FRect, Surface
from pygame.typing import ColorLike, Point

from game.ui.kit.art import Art
from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import Painter
from game.ui.kit.repainting import Stroke
from game.ui.kit.theme import Plate, Type


class Label(Surface):
    """Stands in for the sprite of a picture or of a line of text."""

    def __init__(self, name: str, is_text: bool = False) -> None:
        super().__init__((0, 0))
        self.name, self.is_text = name, is_text


class Sketch(Canvas):
    """Text is still measured and drawings looked up, so overflows and gaps are still noticed."""

    def __init__(self, art: Art, target: Surface) -> None:
        art.has_workers = False  # How soon they finish would differ from run to run.
        self.drawn: list[tuple[Surface, Point]] = []
        """In this frame, by their middles in design units."""
        self._paints = False
        self._pictures: dict[str, Label] = {}
        self._lines: dict[str, Label] = {}
        self._baked_under: dict[str, Hashable] = {}
        super().__init__(art, target)

    @contextmanager
    def painting(self) -> Iterator[None]:
        """Inside, it is a plain canvas."""
        self._paints = True
        try:
            yield
        finally:
            self._paints = False

    def labels(self) -> list[tuple[Label, Point]]:
        return [(sprite, at) for sprite, at in self.drawn if isinstance(sprite, Label)]

    def frame(self) -> AbstractContextManager[None]:
        return nullcontext()

    def aim_at(self, target: Surface) -> None:
        super().aim_at(target)
        self.drawn = []
        target.set_clip(None if self._paints else (0, 0, 0, 0))

    def stamp(self, sprite: Surface, at: Point, alpha: float = 1) -> None:
        if self._paints:
            super().stamp(sprite, at, alpha)
        elif alpha > 0:
            self.drawn.append((sprite, at))
            if self.tape is not None:
                self.tape.append((sprite, at, alpha, None))

    def replay(self, tape: list[Stroke]) -> None:
        if self._paints:
            super().replay(tape)
        else:
            self.drawn += [(one, at) for one, at, _, _ in tape if isinstance(one, Surface)]

    def plate(self, rect: FRect, plate: Plate, alpha: float = 1) -> None:
        if self._paints:
            super().plate(rect, plate, alpha)

    def icon(
        self,
        name: str,
        centre: Point,
        size: float,
        zoom: float = 1,
        alpha: float = 1,
        tint: str | None = None,
    ) -> None:
        if self._paints:
            super().icon(name, centre, size, zoom, alpha, tint)
        elif size * zoom > 0:
            self.stamp(self._pictures.get(name) or self._look_up(name), centre, alpha)

    def turned_icon(
        self, name: str, centre: Point, size: float, degrees: float, alpha: float = 1
    ) -> None:
        if self._paints:
            super().turned_icon(name, centre, size, degrees, alpha)
        else:
            self.icon(name, centre, size, alpha=alpha)

    def picture(self, name: str, rect: FRect, master: float | None = None) -> None:
        if self._needs_pixels(rect):
            super().picture(name, rect, master)
        else:
            self.icon(name, rect.center, max(rect.size))

    def large_picture(self, name: str, rect: FRect) -> None:
        if self._needs_pixels(rect):
            super().large_picture(name, rect)
        else:
            self.picture(name, rect)

    def custom(
        self, key: Hashable, rect: FRect, radius: float, paint: Callable[[tuple[int, int]], Surface]
    ) -> None:
        if self._needs_pixels(rect):
            super().custom(key, rect, radius, paint)

    def tint(self, colour: ColorLike) -> None:
        if self._paints:
            super().tint(colour)

    def baked(self, slot: str, key: Hashable, paint: Painter) -> Surface:
        if self._paints:
            return super().baked(slot, key, paint)
        if self._baked_under.get(slot) != key:
            self._baked_under[slot] = key
            deque(paint() or (), 0)
        return self.target

    def cover(self, surface: Surface, alpha: float = 1) -> None:
        if self._paints:
            super().cover(surface, alpha)

    @contextmanager
    def layer(self, rect: FRect) -> Iterator[Surface]:
        is_real = self._needs_pixels(rect)
        with super().layer(rect) if is_real else nullcontext(Surface((0, 0))) as layer:
            yield layer

    def stamp_zoomed(
        self, sprite: Surface, at: Point, zoom: float, alpha: float = 1, across: float = 1
    ) -> None:
        if self._paints:
            super().stamp_zoomed(sprite, at, zoom, alpha, across)

    def _line(
        self, text: str, style: Type, pixels: int, x: float, y: float, alpha: float = 1
    ) -> None:
        if self._paints:
            super()._line(text, style, pixels, x, y, alpha)
            return
        if text not in self._lines:
            self._lines[text] = Label(text, is_text=True)
        self.stamp(self._lines[text], (x, y), alpha)

    def _needs_pixels(self, rect: FRect) -> bool:
        """A rectangle that is inside out must fail here just as it would in a window."""
        return self._paints or rect.width < 0 or rect.height < 0

    def _look_up(self, name: str) -> Label:
        if not self.art.drawings.has(name):
            self.art.missing.add(name)
        label = self._pictures[name] = Label(name)
        return label
