"""The little statistics that the reports need. SciPy would double the size of the build."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from game.lab.simulation.diary import Histogram

CONFIDENCE = 0.95

_FEWEST_ALIKE = 6
"""As with tosses of a coin, fewer that all agree are too likely by chance."""

K = TypeVar("K")


class Spread(NamedTuple):
    """The 10th, 50th and 90th percentiles."""

    low: float
    median: float
    high: float


class Estimate(NamedTuple):
    mean: float
    margin: float | None
    """Half of the confidence interval. None if the sample is too small to have one."""

    @property
    def low(self) -> float | None:
        return None if self.margin is None else self.mean - self.margin

    @property
    def high(self) -> float | None:
        return None if self.margin is None else self.mean + self.margin


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def percent(part: float, whole: float) -> float | None:
    return ratio(100 * part, whole)


def pooled(counters: Iterable[Counter[K]]) -> Counter[K]:
    total = Counter[K]()
    for counter in counters:
        total.update(counter)
    return total


def binned(histogram: Histogram, edges: Sequence[int]) -> list[int]:
    """Each bin starts at its edge, and the last has no end."""
    counts = [0] * len(edges)
    for value, count in histogram.items():
        counts[max(0, bisect_right(edges, value) - 1)] += count
    return counts


def mean_of(histogram: Histogram) -> float | None:
    return ratio(sum(value * count for value, count in histogram.items()), histogram.total())


def spread_of(counts: Counter[int] | Counter[float]) -> Spread | None:
    """Between two values it interpolates, as a spreadsheet's PERCENTILE does."""
    ordered, last = sorted(counts.items()), counts.total() - 1

    def value_at(rank: int) -> float:
        for value, count in ordered:
            if (rank := rank - count) < 0:
                return value
        return ordered[-1][0]

    def percentile(share: int) -> float:
        rank, rest = divmod(last * share, 100)
        below, above = value_at(rank), value_at(rank + 1)
        return below + (above - below) * rest / 100

    return Spread(*map(percentile, (10, 50, 90))) if last >= 0 else None


def median_of(counts: Counter[int] | Counter[float]) -> float | None:
    spread = spread_of(counts)
    return spread.median if spread else None


def median(values: Iterable[float]) -> float | None:
    return median_of(Counter(values))


def censored_median(ended: Sequence[int], unfinished: Sequence[int]) -> int | None:
    """Kaplan and Meier's. An unfinished stay lasts at least as long as it has so far."""
    stays = sorted([(time, False) for time in ended] + [(time, True) for time in unfinished])
    remaining = 1.0
    for earlier, (time, is_unfinished) in enumerate(stays):
        if not is_unfinished:
            remaining *= 1 - 1 / (len(stays) - earlier)
            if round(remaining, 9) <= 0.5:
                return time
    return None


def estimate(sample: Sequence[float]) -> Estimate:
    """The mean, with Student's interval."""
    mean, count = fmean(sample), len(sample)
    if len(set(sample)) == 1:
        return Estimate(sample[0], 0.0 if count >= _FEWEST_ALIKE else None)
    return Estimate(mean, student_t(count - 1) * stdev(sample) / sqrt(count))


@cache
def student_t(freedom: int) -> float:
    """The two-sided critical value, found by halving the range of its angle."""
    low, high = 0.0, pi / 2
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if _within(middle, freedom) < CONFIDENCE else (low, middle)
    return sqrt(freedom) * tan(low)


def _within(angle: float, freedom: int) -> float:
    """The chance that |t| < sqrt(freedom) * tan(angle). For whole degrees the series is finite."""
    is_odd = freedom % 2
    series, term = 0.0, cos(angle) if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * series) * 2 / pi if is_odd else sin(angle) * series
