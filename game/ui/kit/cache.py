"""Keeps the surfaces that are in use, within a budget of memory."""

from collections import deque
from collections.abc import Hashable
from weakref import WeakValueDictionary

from pygame import Surface

_BYTES_PER_PIXEL = 4
_MEGABYTE = 2**20


class SurfaceCache:
    """It holds on to the latest surfaces, and finds any older one that is still on the screen.

    Large surfaces have a budget of their own, or one screen's scene would push out every icon.
    """

    def __init__(self, small_megabytes: float, large_megabytes: float) -> None:
        self._budgets = small_megabytes * _MEGABYTE, large_megabytes * _MEGABYTE
        self.scale = 1.0
        """Of the window. The budgets grow with its area."""
        self.clear()

    def clear(self) -> None:
        self._held: dict[Hashable, Surface] = {}
        self._alive = WeakValueDictionary[Hashable, Surface]()
        self._queues = deque[tuple[Hashable, int]](), deque[tuple[Hashable, int]]()
        self._bytes = [0, 0]

    def get(self, key: Hashable) -> Surface | None:
        surface = self._held.get(key)
        if surface is None and (surface := self._alive.get(key)) is not None:
            self.put(key, surface)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        size = surface.width * surface.height * _BYTES_PER_PIXEL
        kind = int(size > _MEGABYTE)
        queue, budget = self._queues[kind], self._budgets[kind] * max(1, self.scale**2)
        self._bytes[kind] += size
        while queue and self._bytes[kind] > budget:
            oldest, freed = queue.popleft()
            self._held.pop(oldest, None)
            self._bytes[kind] -= freed
        queue.append((key, size))
        self._held[key] = self._alive[key] = surface
        return surface
