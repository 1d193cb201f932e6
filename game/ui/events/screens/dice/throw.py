"""A roll as it is shown. The rules have settled it, and the screen keeps that to itself."""

from typing import NamedTuple, Self

from game.liveops.events import Rolled
from game.liveops.mechanics.dice import Dice
from game.ui.kit.motion import Motion

_TUMBLE = 0.6
_HOP = 0.17


class Standing(NamedTuple):
    """All that would give a roll's result away."""

    steps: int
    charged: bool
    tile_points: tuple[int, ...]
    reached: int
    """The stages behind the player. One that repeats never is."""
    points: int
    unclaimed: frozenset[str]
    complete: bool

    @classmethod
    def of(cls, live: Dice) -> Self:
        progress, climb = live.progress, live.progress.climb
        return cls(
            progress.steps,
            progress.charged,
            tuple(map(live.points_on, live.tiles)),
            min(climb.reached, len(live.stages.rows) - (not live.complete)),
            climb.points,
            frozenset(prize.key for prize in live.run.unclaimed),
            live.complete,
        )


class Throw:
    def __init__(self, motion: Motion, before: Standing, rolled: Rolled, pace: float) -> None:
        self.before, self.rolled = before, rolled
        self.tumble = motion.tween(_TUMBLE / pace)
        self._run = motion.tween(self.rolled.pips * _HOP / pace, delay=_TUMBLE / pace)

    @property
    def hops(self) -> float:
        """Made so far, with the share of the one under way."""
        return self.rolled.pips * self._run.progress

    @property
    def done(self) -> bool:
        return self._run.done
