"""Colours, sizes and timings. Sizes are in design units: pixels of a 1280x800 window."""

from dataclasses import dataclass, replace

DESIGN_SIZE = (1280, 800)
SMALLEST_WINDOW = (1024, 640)

GAP = 12
HUD_HEIGHT = 68
BUTTON_HEIGHT = 54
HERO_ICON = 176

INK = "#5a2e14"
SOFT_INK = "#8c6440"
WHITE = "#ffffff"
NIGHT = "#1b2458"
GOLD = "#ffd84a"
CURSOR = "#17b4f0"
DIM = "#6a6890"
COLD_LIGHT = "#d6e0fa"
LAMPLIGHT = "#2c1400"
FROZEN = "#dce8ff"
RESTING = "#b0aab8"
LOCKED = "#a09890"
SILHOUETTE = "#140800"
SHADED = "#8c88a8"
SPOTLIGHT_DIM = "#8c89ac"
CORD = "#3c2c28"
RING = "#ff64c8"
RING_TRACK = "#ffffff90"


@dataclass(frozen=True, eq=False)
class Plate:
    """A rounded shape: the stuff of panels, buttons, bars and tiles."""

    top: str
    bottom: str
    radius: float
    edge: str | None = None
    edge_width: float = 2
    lip: str | None = None
    """A darker band along the bottom, which makes the plate look thick."""
    lip_height: float = 4
    rim: str | None = None
    """A light line just inside the edge."""
    gloss: bool = False
    shadow: float = 0


@dataclass(frozen=True, eq=False)
class Type:
    size: float
    colour: str
    heading: bool = True
    outline: str | None = None


@dataclass(frozen=True, eq=False)
class ButtonLook:
    plate: Plate
    hovered: Plate
    label: Type


def _button(light: str, top: str, bottom: str, lip: str, edge: str) -> ButtonLook:
    plate = Plate(top, bottom, 16, edge, lip=lip, gloss=True, shadow=3)
    return ButtonLook(plate, replace(plate, top=light, bottom=top), Type(21, WHITE, outline=edge))


GREEN = _button("#bdf57a", "#8fdd4a", "#4bb02c", "#2f8a22", "#1f6418")
ORANGE = _button("#ffe490", "#ffc84a", "#f5921e", "#cc6a10", "#8c4408")
BLUE = _button("#a4e6ff", "#62c8ff", "#2a8ce8", "#1c68c0", "#16488c")
PURPLE = _button("#f2bcff", "#dc8cf8", "#a84ae0", "#8030b8", "#581c88")
RED = _button("#ffb0a0", "#ff8470", "#e8443a", "#b82a28", "#801a1c")
GREY = _button("#ddd4c8", "#d0c6b8", "#aa9e90", "#8c8074", "#6a5e54")
CREAM = replace(_button("#ffffff", "#fffaec", "#f6dcae", "#dcb478", "#9a6430"), label=Type(19, INK))
QUIET = replace(CREAM, label=Type(14, SOFT_INK))
PLAY = ButtonLook(
    replace(ORANGE.plate, radius=28, edge_width=3, lip_height=8, shadow=8),
    replace(ORANGE.hovered, radius=28, edge_width=3, lip_height=8, shadow=8),
    replace(ORANGE.label, size=42),
)

PANEL = Plate("#fffaf0", "#fae6c2", 20, "#a86a32", 3, "#e6c28a", 5, "#ffffff", shadow=6)
READY_PANEL = replace(PANEL, top="#fbffe8", bottom="#dcf5b4", edge="#3c9c28", lip="#a8d878")
INSTANT_PANEL = replace(PANEL, top="#fffbe0", bottom="#ffe08a", edge="#d8860e", lip="#f0bc4c")
GHOST_PANEL = Plate("#1c2460b8", "#141c50c8", 20, "#b4c8ff70")
POPUP_FRAME = Plate("#d08a48", "#96521f", 32, "#4d220e", 3, "#743a14", 6, "#f0b878", shadow=14)
POPUP_PAPER = Plate("#fffaf0", "#fbe8c6", 22, "#743a14", 2, rim="#ffffff")
RIBBON = Plate("#f4685a", "#cc2e38", 18, "#7a1420", 3, "#a01e2c", 5, "#ff9c88", True, 5)
HEADER = Plate("#58b8b0", "#2c8490", 13, "#17505f", 2, rim="#9ce4d8")
WELL = Plate("#ead0a2", "#f4e2bc", 12, "#dcbc88", 1.5)
GOOD_WELL = Plate("#a4e070", "#d2f4a4", 12, "#62b438", 1.5)
MARKED_WELL = Plate("#ffe68c", "#fff6cc", 12, "#f0a020", 3)
EMPTY_WELL = Plate("#dcbc8c", "#e8cea0", 12, "#cca874", 1.5)
SHUT_WELL = Plate("#c8b090a0", "#d4c0a0a0", 12)
GEM_WELL = Plate("#e8c4fc", "#faecff", 12, "#c07ce8", 2)
PRICE_TAG = Plate("#8a3cc8", "#5c2090", 10, WHITE, 1.5)
BOOST_TAG = Plate("#ffa030", "#e8580c", 10, WHITE, 1.5)
SKY_WELL = Plate("#7c9ce0", "#dce8fc", 14, "#a86a32", 2)
PORTRAIT_WELL = Plate("#a8d4f8", "#e8f4ff", 14, "#d8b480", 1.5)
PILL = Plate("#fffaf0", "#f8e0b4", 20, "#9a6430", 2.5, "#e0bc80", 3, shadow=4)
TIP = Plate("#3a2c5cf4", "#241a44f4", 12, "#ffe2a8", 1.5, shadow=4)
BADGE = Plate("#ff6a5a", "#dc2c34", 14, WHITE, 2, shadow=2)
LEVEL_TAG = Plate("#6a4426e0", "#4a2a12e0", 8)
FOCUS_RING = Plate("#00000000", "#00000000", 18, CURSOR, 4)
SPOTLIGHT = Plate("#00000000", "#00000000", 16, GOLD, 4, rim="#ffffff")
SPEECH = Plate("#fffdf6", "#fcecca", 26, "#8a5226", 4, "#e6c28a", 6, "#ffffff", shadow=10)
NARRATION = Plate("#232a5cee", "#141838f4", 26, "#d8c08a", 2.5, shadow=10)
FIELD = Plate("#ffffff", "#ffffff", 12, CURSOR, 3)
SELECTION = Plate("#b4e4fc", "#b4e4fc", 3)
CARET = Plate(INK, INK, 1)
LETTER_PAPER = Plate("#ffffff", "#fffaee", 12, "#dcbc88", 1.5, shadow=3)
LOCKED_DISC = Plate("#f4f4f6", "#b4b4bc", 30, "#50505c", 3, "#9494a0", 3, "#ffffff", shadow=5)
MEDALLION = Plate("#fff6d8", "#f8cc78", 70, "#a8601c", 4, rim="#ffffff", shadow=8)
OPEN_MEDALLION = Plate("#a8d0f8", "#eaf4ff", 70, "#3c9c28", 6, rim="#ffffff", shadow=8)
SHUT_MEDALLION = Plate("#f0f4ff", "#b8c2e0", 70, "#565e84", 4, rim="#e4eaf8", shadow=6)
FOOTSTEP = Plate("#fffaf0", "#f6dcae", 10, "#8a5226", 2)
FAINT_FOOTSTEP = Plate("#ffffffb0", "#ffffffb0", 10, "#565e8490", 1.5)

CARD = Plate("#fffaf0f4", "#fae6c2f4", 16, "#a86a32", 2.5, "#e6c28a", 4, "#ffffff", shadow=4)
OWN_CARD = replace(CARD, top="#fffbe0", bottom="#ffe08a", edge="#d8860e", lip="#f0bc4c")
READY_CARD = replace(CARD, top="#fbffe8", bottom="#dcf5b4", edge="#3c9c28", lip="#a8d878")
SPENT_CARD = replace(CARD, top="#efe6d8e8", bottom="#dccdb4e8", edge="#a08c70", lip="#c4b498")
STOP = replace(CARD, radius=60, edge_width=3)
NEXT_STOP = replace(OWN_CARD, radius=60, edge_width=4)
READY_STOP = replace(READY_CARD, radius=60, edge_width=4)
SPENT_STOP = replace(SPENT_CARD, radius=60)
LANE = Plate("#ffffff90", "#ffffff60", 26, "#ffffffd0", 2)
OWN_LANE = Plate("#fff2b0e0", "#ffd84ab0", 26, "#e89818", 3)
TODAY = Plate("#ffe68c90", "#fff6cc90", 10, "#f0a020", 3)
NOTICE = Plate("#fff4b8", "#ffe47c", 14, "#c08a10", 2)
RACERS = ("#f0b020", "#e8443a", "#2a8ce8", "#a84ae0", "#4bb02c")
"""The player's colour first."""

BOARD_FRAME = replace(POPUP_FRAME, radius=24, shadow=10)
BOARD_BED = Plate("#b88450", "#c8945c", 13, "#5e2e10", 2)
TILES = (
    Plate("#fdf0d0", "#f6e0b4", 10, lip="#e6c894", lip_height=2.5),
    Plate("#f2dcac", "#ebce98", 10, lip="#dab680", lip_height=2.5),
)
COLD_TILE = Plate("#f4f9ff", "#d4e4fa", 10)
WANTED_TILE = Plate("#d8f8a8", "#a8e070", 10, lip="#84c450", lip_height=2.5)
PARTNER_TILE = Plate("#fffbd0", "#ffd84a", 10, "#ffffff", 3)
PARTNER_RING = Plate("#ffe24a30", "#ffc41e60", 12, "#ffc81e", 5, rim="#ffffff")
TARGET_TILE = Plate("#ffffff70", "#ffffff70", 10, "#ffffff", 3)

TRACK = Plate("#5a3418", "#7c5030", 14, "#4a2810", 1.5)
GREEN_FILL = Plate("#b4f060", "#48b028", 14, gloss=True)
GOLD_FILL = Plate("#ffe878", "#f5a01e", 14, gloss=True)
BLUE_FILL = Plate("#8cdcff", "#2a8ce8", 14, gloss=True)
KNOB = Plate("#ffffff", "#f6dcae", 20, "#9a6430", 2, "#dcb478", 3, shadow=2)
KEYCAP = replace(KNOB, radius=9, shadow=0)

LOGO = Type(104, "#ffe9a0", outline="#7a3410")
HERO = Type(62, WHITE, outline="#a8500a")
TITLE = Type(28, WHITE, outline="#7a1420")
PAGE_TITLE = Type(28, "#17606f")
HEADING = Type(22, INK)
LABEL = Type(18, INK)
SMALL_LABEL = Type(15, SOFT_INK)
CAPTION = Type(15, INK)
BODY = Type(17, INK, heading=False)
LARGE_BODY = Type(20, INK, heading=False)
DIALOGUE = Type(24, INK, heading=False)
NARRATOR = Type(24, "#fff0c8", heading=False)
SPEAKER = Type(23, WHITE, outline="#17505f")
DEDUCTION = Type(20, "#ffb0a0", outline="#801a1c")
COMPLAINT = Type(15, "#c02828")
SMALL_CAPTION = Type(13, INK)
ADVICE = Type(15, INK, heading=False)
NOTE = Type(15, SOFT_INK, heading=False)
COUNTER = Type(23, INK)
ON_DARK = Type(17, WHITE, heading=False)
ON_BAR = Type(16, WHITE, outline="#4a2810")
ON_HEADER = Type(17, WHITE, outline="#17505f")
ON_PICTURE = Type(20, WHITE, outline=NIGHT)
ON_STAR = Type(25, WHITE, outline="#a8500a")
ON_BADGE = Type(14, WHITE)
ON_RAIL = Type(12, WHITE)
AMOUNT = Type(15, WHITE, outline=NIGHT)
SLOGAN = Type(30, WHITE, outline=NIGHT)
FLOATING = Type(24, GOLD, outline="#7a3410")

# Timings, in seconds.
LONGEST_FRAME = 0.1
"""Animations take no bigger step, so that a stalled frame does not end in a burst."""
SPRITE_ALLOWANCE = 0.008
PAGE_FADE = 0.35
POPUP_OPEN = 0.26
POPUP_CLOSE = 0.12
DOUBLE_CLICK = 0.4
CLICK_PAUSE = 0.8
TOOLTIP_DELAY = 0.5
TOAST = 2.4
FLIGHT = 0.6
SLIDE = 0.16
ARC = 0.34
POP = 0.36
SHAKE = 0.4
FAREWELL = 0.9
HINT_DELAY = 2.3
NEAR_MISS = 0.15
HOLD_DELAY = 0.4
HOLD_REPEAT = 0.15
PICTURE_FADE = 0.7
TYPING = {"en": 1 / 55, "zh": 1 / 24}
"""For each character of a dialogue."""

FLYING_COINS = ((30, 3), (80, 5), (160, 7), (450, 9))
"""How many icons fly for an amount up to each limit."""
