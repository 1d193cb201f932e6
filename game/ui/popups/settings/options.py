"""The page of preferences: sound and language above, and a tile for each switch."""

from functools import partial

from pygame import FRect

from game.content.locale import LANGUAGES
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset, split, stack
from game.ui.kit.widgets import header, slider, tabs, toggle

_VOLUMES = {"music_volume": "icons/music", "effects_volume": "icons/sound"}
_SWITCHES = {
    "hints": "icons/hand",
    "level_numbers": "icons/star",
    "reminders": "icons/bell",
    "announcements": "icons/bunting",
    "reduced_motion": "icons/eye",
    "fullscreen": "icons/board",
}
_COLUMNS = 2


def draw_options(kit: Kit, rect: FRect) -> None:
    page = Cutter(rect)
    page.top(12)
    sound, language = split(page.top(172, 16), _COLUMNS, 14)
    _draw_sound(kit, sound)
    _draw_language(kit, language)
    rows = stack(page.rest, len(_SWITCHES) // _COLUMNS, 12)
    places = (place for row in rows for place in split(row, _COLUMNS, 14))
    for place, name in zip(places, _SWITCHES, strict=True):
        _draw_switch(kit, place, name)


def _draw_sound(kit: Kit, rect: FRect) -> None:
    def set_volume(name: str, percent: int) -> None:
        setattr(kit.settings, name, percent)
        kit.sound.apply_volume()
        kit.sound.play("select")

    kit.canvas.plate(rect, theme.CARD)
    header(kit, rect, kit.say("settings.sound"))
    for place, name in zip(stack(inset(rect, 18, 20), len(_VOLUMES), 4), _VOLUMES, strict=True):
        row, percent = Cutter(place), getattr(kit.settings, name)
        tint = None if percent else theme.LOCKED
        kit.canvas.icon(_VOLUMES[name], row.left(56, 18).center, 56, tint=tint)
        row.right(10)
        words = row.top(30, 2)
        kit.canvas.text(kit.say(f"settings.{name}"), theme.LABEL, words, "left")
        kit.canvas.text(f"{percent}%", theme.SMALL_LABEL, words, "right")
        slider(kit, name, row.top(20), percent, partial(set_volume, name))


def _draw_language(kit: Kit, rect: FRect) -> None:
    def choose(code: str) -> None:
        kit.say.language = kit.settings.language = code

    kit.canvas.plate(rect, theme.CARD)
    header(kit, rect, kit.say("settings.language"))
    inside = Cutter(inset(rect, 18, 20))
    languages = {code: kit.say(f"language.{code}") for code in LANGUAGES}
    tabs(kit, inside.bottom(54), languages, kit.say.language, choose)
    kit.canvas.icon("icons/globe", inside.rest.center, 68)


def _draw_switch(kit: Kit, rect: FRect, name: str) -> None:
    is_on, inside = getattr(kit.settings, name), Cutter(inset(rect, 12).move(0, -2))
    resting = theme.READY_CARD if is_on else theme.CARD
    kit.canvas.plate(rect, theme.OWN_CARD if kit.controls.is_hovered(name) else resting)
    kit.canvas.icon(_SWITCHES[name], inside.left(62, 12).center, 62)
    inside.right(80)
    words = Cutter(centred(inside.rest.center, inside.rest.width, 70))
    kit.canvas.text(kit.say(f"settings.{name}"), theme.LABEL, words.top(28), "left")
    kit.canvas.paragraph(kit.say(f"settings.{name}.means"), theme.NOTE, words.rest, "left")
    toggle(kit, name, rect, is_on, partial(setattr, kit.settings, name))
