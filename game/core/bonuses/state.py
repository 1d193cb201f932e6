from game.base.record import mutable
from game.base.units import Count


@mutable
class Bonuses:
    bubble_misses: Count = 0
    had_bubble: bool = False
    had_sure_reward: bool = False
