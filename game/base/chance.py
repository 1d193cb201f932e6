"""Seeded random streams whose whole state is a few integers in the save."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import lru_cache
from itertools import accumulate
from typing import Generic, TypeVar
from zlib import crc32

from game.base.record import mutable
from game.base.units import CERTAIN, Count, Ppm

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def _mix(value: int) -> int:
    """The output function of SplitMix64."""
    value &= _MASK
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & _MASK
    return value ^ (value >> 31)


def scatter(key: int, bound: int) -> int:
    """One draw below the bound that depends on the key alone."""
    return _mix(key * _GOLDEN_GAMMA) * bound >> 64


@lru_cache(maxsize=256)
def _origin(seed: int, stream: str) -> int:
    return _mix(_mix(seed) + crc32(stream.encode()))


class Odds(Generic[T]):
    """Outcomes with whole-number weights, summed once for many draws."""

    __slots__ = ("bounds", "outcomes", "total", "weights")

    def __init__(self, weights: Mapping[T, int]) -> None:
        self.weights = {outcome: weight for outcome, weight in weights.items() if weight}
        self.outcomes = tuple(self.weights)
        self.bounds = tuple(accumulate(self.weights.values()))
        self.total = sum(self.weights.values())

    def share(self, outcome: T, of: Ppm = CERTAIN) -> Ppm:
        """The odds of this outcome, if the draw itself takes place with the odds `of`."""
        return (of * self.weights[outcome] + self.total // 2) // self.total


@mutable
class Chance:
    """Each named stream counts its own draws, so a draw in one never shifts another."""

    seed: int
    draws: dict[str, Count] = field(default_factory=dict)

    def below(self, stream: str, bound: int) -> int:
        """The stream's next draw, from 0 up to but without the bound."""
        count = self.draws[stream] = self.draws.get(stream, 0) + 1
        return _mix(_origin(self.seed, stream) + count * _GOLDEN_GAMMA) * bound >> 64

    def choice(self, stream: str, options: Sequence[T]) -> T:
        return options[self.below(stream, len(options))]

    def weighted(self, stream: str, odds: Odds[T]) -> T:
        return odds.outcomes[bisect_right(odds.bounds, self.below(stream, odds.total))]

    def distinct(self, stream: str, weights: Mapping[T, int], count: int) -> list[T]:
        """A weighted draw without replacement, cut short if the outcomes run out."""
        left, drawn = Odds(weights).weights, list[T]()
        while left and len(drawn) < count:
            drawn.append(self.weighted(stream, Odds(left)))
            del left[drawn[-1]]
        return drawn

    def keyed(self, key: int) -> "Chance":
        """Draws that depend on the seed and this key alone, however many keys were passed over."""
        return Chance(_mix(_mix(self.seed) + key))

    def keyed_by(self, topic: str) -> "Chance":
        """As `keyed`, with a text for the key."""
        return self.keyed(crc32(topic.encode()))
