"""The steps of the daily systems. Each module can run by itself."""

from game.ui.smoke.daily import (
    chore_steps,
    companion_steps,
    friend_steps,
    goal_steps,
    market_steps,
    wardrobe_steps,
    well_steps,
)

_IN_ORDER = (
    chore_steps,
    well_steps,
    companion_steps,
    friend_steps,
    wardrobe_steps,
    market_steps,
    goal_steps,
)
STEPS = tuple(step for module in _IN_ORDER for step in module.STEPS)
