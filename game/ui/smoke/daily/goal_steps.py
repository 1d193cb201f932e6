from collections.abc import Callable

from game.ui.smoke.driver import Driver

STEPS: tuple[Callable[[Driver], None], ...] = ()
