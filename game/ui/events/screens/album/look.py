"""The album's own colours, plates and type."""

from dataclasses import replace

from game.ui.kit import theme
from game.ui.kit.theme import Plate, Type

CARD_SHAPE = 3 / 4
COVER_RADIUS = 10
AURA = 480

UNDERCOAT = "#30204c"
NIGHT = "#7c6cc4"
DUSK = "#c8bcec"
SILHOUETTE = "#b08c5c"
OUTLINE = "#fffaec"
STAGE_DIM = "#282244"

GAP = Plate("#e4cca4", "#eedcb8", 13, "#c8a470", 2)
GOLD_GAP = Plate("#f8d878", "#fcecb0", 13, "#d89418", 3, rim="#fffbe0")
CARD_SHADOW = Plate("#fffaf0", "#fbe8c6", 14, shadow=5)
COVER_EDGE = Plate("#d8b480", "#d8b480", COVER_RADIUS + 2)
NEW_TAG = replace(theme.BADGE, radius=12, gloss=True)
SPARE_VEIL = Plate("#241a4460", "#241a4460", 13)
SPARE_TAG = Plate("#3a2c5cf0", "#241a44f0", 18, "#ffe2a8", 1.5)

SMALL_NAME = Type(16, theme.WHITE, outline="#4a2810")
LARGE_NAME = Type(32, theme.WHITE, outline="#4a2810")
GAP_NAME = Type(16, "#7c5630")
LARGE_GAP_NAME = Type(32, "#7c5630")
SET_NAME = Type(15, theme.INK)
NEW = Type(17, theme.WHITE, outline="#801a1c")
HEADLINE = Type(38, theme.WHITE, outline="#7a3410")
READY = Type(16, "#2f8a22")
