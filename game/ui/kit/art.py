"""Drawings as surfaces. Each is rendered at a few size steps and kept on disk."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.base.errors import InputError
from game.persistence.atomic import write_atomically
from game.ui.kit.cache import SurfaceCache
from game.ui.kit.drawings import Drawing, Drawings
from game.ui.kit.pixels import SUFFIX, decode_png, pack, unpack
from game.ui.kit.svg import ViewBox

if TYPE_CHECKING:
    from game.ui.kit.render_pool import RenderPool

_WHOLE_SCENES = (1080, 1200, 1444, 1458, 1620, 1948)
"""Of popups, books and pages at 1280x800 and 1920x1080, where scaling would only cost time."""
_STEPS = sorted((*(round(96 * 1.25**step) for step in range(19)), *_WHOLE_SCENES))
_STAND_IN = "icons/question"
_LOOKED_UP_A_FRAME = 60
_MEGABYTES = 12, 0
"""For small and large renderings. A large one is scaled once, and need not be kept."""


def _step_for(pixels: float) -> int:
    return next((step for step in _STEPS if step >= pixels), _STEPS[-1])


class Art:
    def __init__(self, folder: Path, cache: Path) -> None:
        self.drawings = Drawings(folder)
        self.missing: set[str] = set()
        self.has_workers = True
        """Without them, nothing is rendered until it is drawn."""
        self.makes_do = True
        """With another size of a drawing, rather than wait for the right one."""
        self._cache = cache
        self._loaded = SurfaceCache(*_MEGABYTES)
        self._unsaved: dict[Path, bytes] = {}
        self._pool: RenderPool | None = None
        self._made_do = self._is_unhurried = False
        self._to_prepare = deque[tuple[str, float]]()

    @property
    def pending(self) -> int:
        return len(self._to_prepare) + (len(self._pool.jobs) if self._pool else 0)

    def box(self, name: str) -> ViewBox:
        if drawing := self.drawings.svg(name):
            return drawing.box
        return ViewBox(0, 0, *self.surface(name, 0).size)

    @contextmanager
    def unhurried(self) -> Iterator[None]:
        """What is prepared inside is shared out among frames, as each drawing has to be read."""
        self._is_unhurried = True
        try:
            yield
        finally:
            self._is_unhurried = False

    def prepare(self, name: str, longest_side: float) -> None:
        """Has a worker render it, unless that has been done."""
        if not self.has_workers:
            return
        if self._is_unhurried:
            self._to_prepare.append((name, longest_side))
            return
        drawing, step = self.drawings.svg(name), _step_for(longest_side)
        if drawing is None or self._is_rendered(drawing, step):
            return
        if self._pool is None:
            # Imported late: a warm start renders nothing, and need not pay for multiprocessing.
            from game.ui.kit.render_pool import RenderPool

            self._pool = RenderPool()
        self._pool.submit(self._file(drawing, step), drawing, step)

    def surface(self, name: str, longest_side: float) -> Surface:
        """At least this large, or the nearest size at hand while a worker renders the right one."""
        step = _step_for(longest_side)
        if surface := self._loaded.get((name, step)):
            return surface
        if png := self.drawings.png(name):
            return self._loaded.put((name, step), self._load_override(png))
        drawing = self.drawings.svg(name)
        if drawing is None:
            self.missing.add(name)
            return (
                Surface((1, 1), pygame.SRCALPHA)
                if name == _STAND_IN
                else self.surface(_STAND_IN, step)
            )
        if self.makes_do and not self._is_rendered(drawing, step):
            at_hand = [other for other in _STEPS if self._is_rendered(drawing, other)]
            if at_hand:
                self.prepare(name, step)
                self._made_do = True
                return self.surface(name, min(at_hand, key=lambda other: abs(other - step)))
        return self._loaded.put((name, step), self._load(drawing, step))

    def collect(self) -> bool:
        """Takes in the workers' results. True if what was drawn meanwhile should be redrawn."""
        for _ in range(min(len(self._to_prepare), _LOOKED_UP_A_FRAME)):
            self.prepare(*self._to_prepare.popleft())
        if self._pool is None:
            return False
        for file, packed in self._pool.finished():
            self._store(file, packed)
        if self.pending:
            return False
        self._pool.close(wait=False)
        made_do, self._made_do, self._pool = self._made_do, False, None
        return made_do

    def forget(self) -> None:
        """After a drawing has changed."""
        self._loaded.clear()
        self.missing.clear()

    def close(self) -> None:
        if self._pool:
            self._pool.close(wait=True)
            self._pool = None

    def _file(self, drawing: Drawing, step: int) -> Path:
        return self._cache / f"{drawing.fingerprint}-{step}{SUFFIX}"

    def _is_rendered(self, drawing: Drawing, step: int) -> bool:
        file = self._file(drawing, step)
        return file in self._unsaved or file.is_file()

    def _load(self, drawing: Drawing, step: int) -> Surface:
        file = self._file(drawing, step)
        with suppress(OSError, ValueError):  # Missing or cut short: render it again.
            return unpack(self._unsaved.get(file) or file.read_bytes())
        packed = pack(drawing.render(step))
        self._store(file, packed)
        return unpack(packed)

    def _load_override(self, path: Path) -> Surface:
        try:
            return decode_png(self.drawings.read_png(path))
        except (OSError, pygame.error) as error:
            raise InputError(f"{path}: {error}") from None

    def _store(self, file: Path, packed: bytes) -> None:
        try:
            write_atomically(file, packed, durable=False)
        except OSError:
            self._unsaved[file] = packed
