"""The well's own colours, and how much of a fuss each rarity gets."""

from dataclasses import replace
from typing import NamedTuple

from game.content.meta.well import Rarity
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.effects import Spray


class Lustre(NamedTuple):
    light: str
    livery: Livery
    suspense: float
    """The seconds for which its card trembles before it turns."""
    sound: str
    stars: int


LIVERY = Livery("#6a48b8")
LUSTRES = {
    Rarity.COMMON: Lustre("#8ce4ff", Livery("#2f8fd0"), 0, "pop", 1),
    Rarity.RARE: Lustre("#e890ff", Livery("#a040d8"), 0.25, "discover", 2),
    Rarity.GRAND: Lustre("#ffd84a", Livery("#f09a14"), 0.6, "card_rare", 3),
}
SPLASH = Spray("meta/well/drop", 26, 40, 420, 0.7, 700)

VEIL = theme.Plate("#140c3cd0", "#1c1450e0", 22)
SHOWCASE = theme.Plate("#3c2888", "#8058d0", 16, "#e8b84a", 3)
CARD_NAME = theme.Type(16, theme.INK)
NEW = theme.Type(17, theme.WHITE, outline="#801a1c")
NEW_TAG = replace(theme.BADGE, radius=12, gloss=True)
