"""How one bot differs from another."""

from typing import NamedTuple

NEST_EGG = 30
"""The gems that every bot keeps back."""


class Style(NamedTuple):
    """As in the table of personas. By default, it is skilful and thrifty."""

    skill_percent: int = 100
    gems_for_energy: int = 10
    gems_for_haste: int = 2
    cents: int = 0
    """What it may spend in the store now."""
