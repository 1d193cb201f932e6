from dataclasses import dataclass

from game.base.units import Count


@dataclass(slots=True)
class Bonuses:
    bubble_misses: Count = 0
    had_bubble: bool = False
    had_sure_reward: bool = False
