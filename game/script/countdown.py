"""How the views show a deadline."""

from game.base.units import Millis, seconds_until
from game.core.world import World


def seconds_left(world: World, deadline: Millis | None) -> int | None:
    return None if deadline is None else seconds_until(deadline, world.state.now)
