"""Particles, flying icons and floating words. They are for show: nothing depends on them."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import centred
from game.ui.kit.motion import Motion, Tween, ease_in_out, ease_out, hump

_MOST_PARTICLES = 240
_FLOAT_SECONDS = 1.2


class Spray(NamedTuple):
    picture: str
    particles: int
    size: float
    speed: float
    seconds: float
    gravity: float = 0
    tints: tuple[str | None, ...] = (None,)


SPARKLES = Spray("icons/sparkle", 10, 30, 190, 0.55, 60, (None, "#ffd84a", "#ffb030"))
GLINTS = Spray("icons/sparkle", 4, 22, 110, 0.4)
SNOW = Spray("icons/snowflake", 7, 20, 150, 0.7, 320)
DUST = Spray("icons/puff", 7, 40, 190, 0.5, -30)
HEARTS = Spray("icons/heart", 4, 22, 80, 0.9, -110)
CLOVERS = Spray("icons/clover", 7, 30, 210, 0.9, 120)
DROPLETS = Spray("covers/bubble", 8, 26, 170, 0.5, -60)
CONFETTI = Spray("icons/star", 36, 30, 620, 1.4, 420, (None, "#ff9070", "#b0ff90", "#ffffff"))


class _Particle(NamedTuple):
    spray: Spray
    born: float
    x: float
    y: float
    across: float
    down: float
    size: float
    tint: str | None


@dataclass(frozen=True, slots=True)
class Flight:
    picture: str
    start: Point
    end: Point
    size: float
    tween: Tween
    bend: Vector2
    worth: int
    """What a counter holds back until this lands."""
    on_landing: Callable[[], None] | None


class Effects:
    def __init__(self, motion: Motion) -> None:
        self.flights: list[Flight] = []
        self._motion = motion
        self._particles: list[_Particle] = []
        self._words: list[tuple[str, Point, Tween]] = []
        self._random = Random(0)

    def spray(self, spray: Spray, at: Point, scale: float = 1) -> None:
        if self._motion.reduced:
            return
        for _ in range(spray.particles):
            speed = spray.speed * scale * self._random.uniform(0.45, 1)
            across, down = Vector2(speed, 0).rotate(self._random.uniform(0, 360))
            size = spray.size * scale * self._random.choice((0.6, 0.8, 1))
            tint = self._random.choice(spray.tints)
            particle = _Particle(spray, self._motion.now, at[0], at[1], across, down, size, tint)
            self._particles.append(particle)
        del self._particles[:-_MOST_PARTICLES]

    def fly(
        self,
        picture: str,
        start: Point,
        end: Point,
        size: float,
        *,
        delay: float = 0,
        seconds: float = theme.FLIGHT,
        worth: int = 0,
        on_landing: Callable[[], None] | None = None,
    ) -> None:
        bend = Vector2(self._random.uniform(-50, 50), self._random.uniform(-60, 10))
        tween = self._motion.tween(seconds, ease_in_out, delay)
        self.flights.append(Flight(picture, start, end, size, tween, bend, worth, on_landing))

    def say(self, words: str, at: Point) -> None:
        self._words.append((words, at, self._motion.timer(_FLOAT_SECONDS)))

    def clear(self) -> None:
        self.flights, self._particles, self._words = [], [], []

    def update(self) -> None:
        now = self._motion.now
        self._particles = [p for p in self._particles if now - p.born < p.spray.seconds]
        self._words = [entry for entry in self._words if not entry[2].done]
        landed = [flight for flight in self.flights if flight.tween.done]
        self.flights = [flight for flight in self.flights if not flight.tween.done]
        for flight in landed:
            if flight.on_landing:
                flight.on_landing()

    def draw(self, canvas: Canvas) -> None:
        for spray, born, x, y, across, down, size, tint in self._particles:
            age = self._motion.now - born
            life = age / spray.seconds
            travel = age * (1 - life / 2)
            at = x + across * travel, y + down * travel + spray.gravity * age * age / 2
            canvas.icon(spray.picture, at, size, 1 - life * life, tint=tint)
        for flight in self.flights:
            if flight.tween.started:
                along = flight.tween.value
                point = Vector2(flight.start).lerp(flight.end, along) + flight.bend * hump(along)
                canvas.icon(flight.picture, point, flight.size, 0.85 + 0.3 * hump(along))
        for words, start, timer in self._words:
            rise = 0 if self._motion.reduced else 34 * ease_out(timer.progress)
            place = centred(
                (start[0], start[1] - rise), canvas.measure(words, theme.FLOATING) + 8, 30
            )
            fade = 4 * (1 - timer.progress)
            canvas.text(words, theme.FLOATING, place.clamp(canvas.bounds), alpha=fade)
