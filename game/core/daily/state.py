from dataclasses import field

from game.base.record import mutable
from game.base.units import Count
from game.content.meta.perks import Perk
from game.content.store import Placement


@mutable
class Today:
    """A fresh one takes its place at midnight."""

    day: int = 0
    energy_spent: Count = 0
    gems_spent: Count = 0
    coins_earned: Count = 0
    merges: Count = 0
    orders_served: Count = 0
    difficulty: Count = 0
    """The sum of diff_score over the pieces served."""
    dealt: dict[str, Count] = field(default_factory=dict)
    """Orders, by strategy."""
    energy_purchases: Count = 0
    deals_bought: list[str] = field(default_factory=list)
    lucky_drops: Count = 0
    special_lucky_drops: Count = 0
    blocked_energy: Count = 0
    adverts: dict[Placement, Count] = field(default_factory=dict)
    chore_rerolls: Count = 0
    quick_patrols: Count = 0
    free_wishes: Count = 0
    favours: list[Perk] = field(default_factory=list)
    stall_rerolls: Count = 0
    stall_bought: dict[int, str] = field(default_factory=dict)
    """The goods, by slot."""
