"""Keeps the surfaces that are in use, within a budget of memory."""

from collections.abc import Hashable

from pygame import Surface

_BYTES_PER_PIXEL = 4


class SurfaceCache:
    """Two generations: what goes unused for a whole one is dropped. A hit costs one lookup."""

    def __init__(self, megabytes: float) -> None:
        self.megabytes = megabytes
        self.clear()

    def clear(self) -> None:
        self._young: dict[Hashable, Surface] = {}
        self._old: dict[Hashable, Surface] = {}
        self._young_bytes = 0

    def get(self, key: Hashable) -> Surface | None:
        surface = self._young.get(key)
        if surface is None and (surface := self._old.pop(key, None)) is not None:
            self.put(key, surface)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        if self._young_bytes > self.megabytes * 2**20 / 2:
            self._old, self._young, self._young_bytes = self._young, {}, 0
        self._young[key] = surface
        self._young_bytes += surface.width * surface.height * _BYTES_PER_PIXEL
        return surface
