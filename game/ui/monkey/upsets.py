"""The monkey's events that come from the desktop and the clock, and not from a hand."""

from random import Random

import pygame

from game.base.units import DAY, HOUR, MINUTE, SECOND, Millis
from game.ui.monkey.paws import Paws

_SIZES = ((1024, 640), (1280, 800), (1366, 768), (1024, 900), (1600, 640), (1920, 1080))
_JUMPS = {20 * SECOND: 30, 10 * MINUTE: 30, 3 * HOUR: 20, DAY: 12, 4 * DAY: 4, 35 * DAY: 2}
"""The longest of each sort of jump, and its weight."""
_BACKWARDS = 0.2


class Upsets:
    def __init__(self, paws: Paws, chance: Random) -> None:
        self._paws, self._chance = paws, chance

    def window(self) -> None:
        """It loses the focus or the pointer, or is minimised, and then has it back."""
        away, back = self._chance.choice(
            (
                (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
                (pygame.WINDOWLEAVE, pygame.WINDOWENTER),
                (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
            )
        )
        for kind in (away, back):
            self._paws.post(kind)
            self._paws.frame(self._chance.choice((0.1, 5)))

    def resize(self) -> None:
        self._paws.resize(self._chance.choice(_SIZES))

    def time_jump(self) -> None:
        self._paws.clock.now += self._jump()
        self._paws.frame()

    def restart(self) -> None:
        """Time passes, or is set back, with the game closed."""
        self._paws.close()
        self._paws.clock.now += self._jump()
        self._paws.open()

    def _jump(self) -> Millis:
        [longest] = self._chance.choices(list(_JUMPS), list(_JUMPS.values()))
        jump = self._chance.randrange(longest)
        return -min(jump, self._paws.clock.now) if self._chance.random() < _BACKWARDS else jump
