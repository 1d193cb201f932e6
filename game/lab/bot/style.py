"""How one bot differs from another."""

from typing import NamedTuple

from game.content.lab import PersonaRow
from game.content.liveops.contests import Difficulty

GEMS_KEPT_BACK = 30
"""The gems that every bot keeps back."""


class Style(NamedTuple):
    """As in the table of personas. By default, it is skilful and thrifty."""

    skill_percent: int = 100
    gems_for_energy: int = 10
    gems_for_haste: int = 2
    difficulty: Difficulty = Difficulty.EASY
    cents: int = 0
    """What it may spend in the store now."""


def style_of(persona: PersonaRow) -> Style:
    return Style(
        persona.skill_percent, persona.gems_for_energy, persona.gems_for_haste, persona.difficulty
    )
