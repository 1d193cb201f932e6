"""Rolls the die, at a press or for as long as one is held."""

from collections.abc import Callable

from game.content.liveops.dice import FACES
from game.liveops.dice_commands import Roll
from game.liveops.events import Rolled
from game.liveops.mechanics.dice import Dice
from game.ui.events.screen import EventScreen
from game.ui.events.screens.dice.throw import Standing, Throw

_HELD_PACE = 1.8
_LEAST_BETWEEN = 0.5
"""Seconds between the rolls of a held button, which reduced motion must not shorten."""


class Roller:
    def __init__(self, screen: EventScreen[Dice], on_landing: Callable[[Throw], None]) -> None:
        self._screen, self._stage, self._kit = screen, screen.stage, screen.kit
        self._on_landing = on_landing
        self.bet = min(screen.live.rules.bets)
        self.pips = FACES
        self.throw: Throw | None = None
        self._rest = self._kit.motion.timer(0)
        self._hops_heard = 0
        self._asked: tuple[Standing, float] | None = None

    @property
    def command(self) -> Roll:
        return Roll(self._screen.live.id, self.bet)

    @property
    def standing(self) -> Standing:
        """As the player knows it."""
        return self.throw.before if self.throw else Standing.of(self._screen.live)

    def step_bet(self, steps: int) -> None:
        bets = sorted(self._screen.live.rules.bets)
        self.bet = bets[max(0, min(bets.index(self.bet) + steps, len(bets) - 1))]

    def roll(self, pace: float = 1) -> bool:
        self.land()
        self._asked = self.standing, pace
        is_rolled = self._stage.attempt(self.command)
        self._asked = None
        return is_rolled

    def show(self, rolled: Rolled) -> None:
        """A roll that came from elsewhere, such as the console, has no throw to show."""
        self.pips = rolled.pips
        if self._asked:
            before, pace = self._asked
            self.throw, self._hops_heard = Throw(self._kit.motion, before, rolled, pace), 0
            self._rest = self._kit.motion.timer(_LEAST_BETWEEN)
            self._kit.sound.play("dice")

    def roll_on(self) -> bool:
        """For a held button, which lets each throw finish. False once it is refused."""
        return bool(self.throw) or not self._rest.done or self.roll(_HELD_PACE)

    def land(self) -> None:
        if throw := self.throw:
            self.throw = None
            self._on_landing(throw)

    def update(self) -> None:
        if self.throw and self.throw.done:
            self.land()
        elif self.throw and self.throw.hops > self._hops_heard:
            self._hops_heard = int(self.throw.hops) + 1
            self._kit.sound.play("hop")
