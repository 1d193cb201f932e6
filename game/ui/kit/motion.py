"""The animation clock, with tweens and delayed calls. It has nothing to do with game time."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, pi, sin, tau

import pytweening

Ease = Callable[[float], float]

linear: Ease = pytweening.linear
ease_in: Ease = pytweening.easeInQuad
ease_out: Ease = pytweening.easeOutCubic
ease_in_out: Ease = pytweening.easeInOutSine
overshoot: Ease = pytweening.easeOutBack

_SETTLED = 0.002
_AFTERGLOW = 1.5
"""Seconds, in which particles die down and the player may well move again."""


def hump(progress: float) -> float:
    """Rises from 0 to 1 and falls back."""
    return sin(pi * progress)


def wobble(progress: float) -> float:
    """Swings three times about 0, dying away."""
    return sin(3 * tau * progress) * (1 - progress)


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        self.step = 0.0
        self.reduced = False
        """Every tween is over at once, and nothing loops."""
        self._calls: list[tuple[float, Callable[[], None]]] = []
        self._rests_at = 0.0
        self.readings = 0
        """Of waves and running tweens. A drawing that took none will look the same next frame."""

    @property
    def is_astir(self) -> bool:
        """False while nothing moves but what loops, such as the snow."""
        return self.now < self._rests_at + _AFTERGLOW

    def stir(self, seconds: float = 0) -> None:
        self._rests_at = max(self._rests_at, self.now + seconds)

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self.step = seconds
        due = [entry for entry in self._calls if entry[0] <= self.now]
        self._calls = [entry for entry in self._calls if entry[0] > self.now]
        for _, call in sorted(due, key=lambda entry: entry[0]):
            call()

    def tween(self, seconds: float, ease: Ease = linear, delay: float = 0) -> "Tween":
        if self.reduced:
            seconds = delay = 0
        if seconds:
            self.stir(delay + seconds)
        return Tween(self, self.now + delay, seconds, ease)

    def timer(self, seconds: float) -> "Tween":
        """For how long something stays to be read, which reduced motion must not shorten."""
        return Tween(self, self.now, seconds, linear)

    def after(self, seconds: float, call: Callable[[], None]) -> None:
        self._calls.append((self.now + (0 if self.reduced else seconds), call))

    def cancel_calls(self) -> None:
        self._calls.clear()

    def wave(self, period: float, phase: float = 0) -> float:
        """Swings between -1 and 1 for ever."""
        if self.reduced:
            return 0
        self.readings += 1
        return sin(tau * (self.now / period + phase))

    def approach(self, value: float, goal: float, speed: float = 12) -> float:
        """One frame's step of a value that chases a moving goal."""
        if self.reduced or abs(goal - value) < _SETTLED:
            return goal
        return goal + (value - goal) * exp(-speed * self.step)


@dataclass(frozen=True, slots=True)
class Tween:
    motion: Motion
    start: float
    seconds: float
    ease: Ease

    @property
    def started(self) -> bool:
        return self.motion.now >= self.start

    @property
    def done(self) -> bool:
        return self.motion.now >= self.start + self.seconds

    @property
    def progress(self) -> float:
        if self.done:
            return 1
        self.motion.readings += 1
        return max(0, (self.motion.now - self.start) / (self.seconds or 1))

    @property
    def value(self) -> float:
        return self.ease(self.progress) if not self.done else round(self.ease(1), 9)
