"""The monkey's events that come from the desktop and the clock, and not from a hand."""

from random import Random

import pygame

from game.base.units import DAY, HOUR, MINUTE, SECOND, Millis
from game.ui.monkey.hands import Hands

_SIZES = ((1024, 640), (1280, 800), (1366, 768), (1024, 900), (1600, 640), (1920, 1080))
_JUMPS = {20 * SECOND: 30, 10 * MINUTE: 30, 3 * HOUR: 20, DAY: 12, 4 * DAY: 4, 35 * DAY: 2}
"""The longest of each sort of jump, and its weight."""
_BACKWARDS = 0.2


class Upsets:
    def __init__(self, hands: Hands, chance: Random) -> None:
        self._hands, self._chance = hands, chance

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
            self._hands.post(kind)
            self._hands.frame(self._chance.choice((0.1, 5)))

    def resize(self) -> None:
        self._hands.resize(self._chance.choice(_SIZES))

    def time_jump(self) -> None:
        self._hands.clock.now += self._jump()
        self._hands.frame()

    def restart(self) -> None:
        """Time passes, or is set back, with the game closed."""
        self._hands.close()
        self._hands.clock.now += self._jump()
        self._hands.open()

    def _jump(self) -> Millis:
        [longest] = self._chance.choices(list(_JUMPS), list(_JUMPS.values()))
        jump = self._chance.randrange(longest)
        return -min(jump, self._hands.clock.now) if self._chance.random() < _BACKWARDS else jump
