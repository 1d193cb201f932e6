"""The panel's colours, plates and type, and the same as a theme for pygame_gui."""

from typing import Any

from game.ui.kit import theme
from game.ui.kit.fonts import font_path
from game.ui.kit.theme import Plate, Type

WIDTH = 384
MARGIN = 10
GAP = 6
CONTROL_HEIGHT = 30

NIGHT = "#1e2452"
_DUSK = "#39437e"
_CREAM = "#fff4dc"
_MIST = "#b4bee8"
_GREEN = "#2f7d22"
_RED = "#c02828"
GRAPH, GRAPH_SLOW, GRAPH_LIMIT = "#6fd4c6", "#ff8470", "#59639e"

PAPER = Plate("#fffaf0", "#fff3dc", 8)
INSET = Plate("#141838", "#141838", 6)
BAND = Plate("#f2dcb0", "#f2dcb0", 5)
HOVER = Plate("#5a2e1412", "#5a2e1412", 5)
PICKED = Plate("#ffe68c", "#ffe68c", 5, "#f0a020", 1.5)
DECIDED = Plate("#d2f0a8", "#d2f0a8", 5)
SHARE = Plate("#cfe6ee", "#cfe6ee", 4)
CHOSEN_SHARE = Plate("#ffdf78", "#ffdf78", 4)
CHIP = Plate("#ffffff", "#f8ead0", 6, "#d8b880", 1)
HOVERED_CHIP = Plate("#ffffff", "#ffffff", 6, "#a86a32", 1)
LIT = Plate("#3c9aa0", "#2c8490", 6)
LIT_ON = Plate("#58b034", "#3c9428", 6)
LIT_OFF = Plate("#c8584c", "#b04038", 6)
FAULT = Plate("#8c1c24f4", "#6c1420f4", 12, "#ffb0a0", 2, shadow=6)
WARNING = Plate("#6a4410f4", "#54340cf4", 12, theme.GOLD, 2, shadow=6)
TAG = Plate("#241a44e8", "#241a44e8", 9, "#ffe2a8", 1)

TITLE = Type(19, theme.GOLD)
CAPTION = Type(14, _MIST, heading=False)
BRIGHT = Type(14, _CREAM, heading=False)
BRIGHT_HEADING = Type(16, theme.WHITE)
BRIGHT_BAD = Type(14, "#ffb0a0", heading=False)
HEADING = Type(15, theme.INK)
TEXT = Type(14, theme.INK, heading=False)
SOFT = Type(13, "#7c5836", heading=False)
TYPED = Type(14, "#17606f")
GOOD = Type(13, _GREEN, heading=False)
BAD = Type(13, _RED, heading=False)
ON_CHIP = Type(13, theme.INK, heading=False)
ON_LIT = Type(13, theme.WHITE)


def has_wide_buttons(language: str) -> bool:
    return language != "en"


def gui_theme(scale: float, language: str) -> dict[str, Any]:
    """pygame_gui has no fallback between fonts, so whatever may hold Chinese gets the wide one."""

    def font(wide: bool) -> dict[str, str]:
        path = font_path(False, wide)
        return {"name": path.stem, "size": str(round(14 * scale)), "regular_path": str(path)}

    def shape(radius: float, **more: str) -> dict[str, str]:
        rounded = {"shape": "rounded_rectangle", "shape_corner_radius": str(round(radius * scale))}
        return {**rounded, "border_width": "0", "shadow_width": "0", **more}

    field = {
        "dark_bg": "#fffaf0",
        "normal_text": theme.INK,
        "text_cursor": theme.INK,
        "selected_bg": "#b4e4fc",
        "selected_text": theme.INK,
    }
    return {
        "button": {
            "colours": _fills(_DUSK, "#4d59a0", theme.GOLD),
            "font": font(wide=has_wide_buttons(language)),
            "misc": shape(6, text_horiz_alignment_padding="0", text_vert_alignment_padding="0"),
        },
        "@tab": {"colours": _fills("#2a3268", "#4d59a0", "#ffe9b0")},
        "@main": {"colours": _fills("#2c8490", "#3ca4ac", theme.GOLD)},
        "text_entry_line": {
            "colours": field,
            "font": font(wide=True),
            "misc": shape(6, padding=f"{round(6 * scale)},0"),
        },
        "vertical_scroll_bar": {
            "colours": {"dark_bg": "#f4e4c4"},
            "misc": shape(4, enable_arrow_buttons="0"),
        },
        "vertical_scroll_bar.#sliding_button": {
            "colours": _fills("#c8a068", "#a86a32", "#a86a32"),
            "misc": shape(4),
        },
    }


def _fills(normal: str, hovered: str, selected: str) -> dict[str, str]:
    return {
        "normal_bg": normal,
        "hovered_bg": hovered,
        "active_bg": selected,
        "selected_bg": selected,
        "disabled_bg": "#272e60",
        "normal_text": _CREAM,
        "hovered_text": theme.WHITE,
        "active_text": theme.INK,
        "selected_text": theme.INK,
        "disabled_text": "#6c76ac",
    }
