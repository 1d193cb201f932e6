"""Keeps the surfaces that are in use, within a budget of memory."""

from collections.abc import Hashable

from pygame import Surface

_BYTES_PER_PIXEL = 4
_MEGABYTE = 2**20


class SurfaceCache:
    """Two generations: what goes unused for a whole one is dropped. A hit costs one lookup.

    Large surfaces have a budget of their own, or one screen's scene would push out every icon.
    """

    def __init__(self, small_megabytes: float, large_megabytes: float) -> None:
        self._budgets = small_megabytes * _MEGABYTE / 2, large_megabytes * _MEGABYTE / 2
        self.scale = 1.0
        """Of the window. The budgets grow with its area."""
        self.clear()

    def clear(self) -> None:
        self._young: dict[Hashable, Surface] = {}
        self._old: tuple[dict[Hashable, Surface], ...] = {}, {}
        self._young_keys: tuple[list[Hashable], ...] = [], []
        self._young_bytes = [0, 0]

    def get(self, key: Hashable) -> Surface | None:
        surface = self._young.get(key)
        if surface is None:
            small, large = self._old
            if (surface := small.pop(key, None) or large.pop(key, None)) is not None:
                self.put(key, surface)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        size = surface.width * surface.height * _BYTES_PER_PIXEL
        kind = int(size > _MEGABYTE)
        if self._young_bytes[kind] > self._budgets[kind] * max(1, self.scale**2):
            self._age(kind)
        self._young[key] = surface
        self._young_keys[kind].append(key)
        self._young_bytes[kind] += size
        return surface

    def _age(self, kind: int) -> None:
        old, keys = self._old[kind], self._young_keys[kind]
        old.clear()
        old.update((key, self._young.pop(key)) for key in keys if key in self._young)
        keys.clear()
        self._young_bytes[kind] = 0
