"""The page of keys, in three groups, each key with a picture of what it does."""

from pygame import FRect

from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset, split, stack

_GROUPS = {
    "pieces": {
        "arrows": "keyboard",
        "space": "energy",
        "enter": "hand",
        "merge": "merge",
        "store": "warehouse",
        "sell": "coin",
        "undo": "undo",
        "refill": "gem",
    },
    "play": {
        "serve": "order",
        "gift": "gift",
        "boost": "boost",
        "chain": "info",
        "event": "bunting",
        "tab": "arrow",
        "escape": "close",
        "report": "mail",
    },
    "places": {
        "story": "hammer",
        "home": "home",
        "warehouse": "warehouse",
        "shop": "shop",
        "book": "book",
        "calendar": "calendar",
        "companions": "heart",
        "fullscreen": "board",
    },
}
_LIVERIES = Livery("#e08a16"), Livery("#3c9c48"), Livery("#3c84d0")
_CAP_WIDTH = 68


def draw_keys(kit: Kit, rect: FRect) -> None:
    for card, group, livery in zip(split(rect, len(_GROUPS), 10), _GROUPS, _LIVERIES, strict=True):
        kit.canvas.plate(card, livery.panel)
        inside, keys = Cutter(inset(card, 10)), _GROUPS[group]
        band = inside.top(36, 6)
        kit.canvas.plate(band, livery.band)
        kit.canvas.text(kit.say(f"key.{group}"), theme.ON_BAR, band)
        inside.bottom(4)
        for row, key in zip(stack(inside.rest, len(keys), 2), keys, strict=True):
            _draw_key(kit, row, key, f"icons/{keys[key]}")


def _draw_key(kit: Kit, rect: FRect, key: str, icon: str) -> None:
    row, name = Cutter(rect), kit.say(f"key.{key}")
    width = min(_CAP_WIDTH, max(42, kit.canvas.measure(name, theme.CAPTION) + 18))
    cap = centred(row.left(_CAP_WIDTH, 6).center, width, 42)
    kit.canvas.plate(cap, theme.KEYCAP)
    kit.canvas.text(name, theme.CAPTION, inset(cap, 6, 0).move(0, -2))
    kit.canvas.icon(icon, row.left(36, 8).center, 36)
    kit.canvas.paragraph(kit.say(f"key.{key}.does"), theme.ADVICE, row.rest, "left")
