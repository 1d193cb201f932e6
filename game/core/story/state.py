from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Ge

from game.base.units import Count


@dataclass(slots=True)
class Story:
    level: Annotated[int, Ge(1)] = 1
    level_coins: Count = 0
    """Spent towards the next level."""
    built: list[str] = field(default_factory=list)
    funded: Count = 0
    """Gifts to the valley fund, each of which counts as a build."""
    prices: dict[str, Count] = field(default_factory=dict)
    """Fixed on entering a chapter, so that retuning never moves a goal under the player."""
