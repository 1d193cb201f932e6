"""The settings' frame: a menu on the left, and the chosen page beside it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game import __version__
from game.persistence.settings import save_settings
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import banner
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import button
from game.ui.pictures import NOOK, NOOK_MASTER
from game.ui.popups.popup import Popup
from game.ui.popups.settings.keys import draw_keys
from game.ui.popups.settings.options import draw_options
from game.ui.popups.settings.saves import GamePicker
from game.ui.stage import Stage

_TABS = {"options": "icons/gear", "keys": "icons/keyboard", "games": "icons/home"}
_FOOTNOTE = replace(theme.NOTE, colour="#ffe9c8")


class SettingsPopup(Popup):
    size = (1140, 648)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._tab = "options"
        self._picker: GamePicker | None = None

    @property
    def title(self) -> str:
        return self.kit.say("settings.title")

    @property
    def text_field(self) -> TextField | None:
        return self._picker.name if self._picker else None

    def accept(self) -> None:
        if self._picker:
            self._picker.start_new()
        else:
            self.close()

    def leave(self) -> None:
        super().leave()
        save_settings(self.stage.folders.settings, self.kit.settings)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        wall = inside.left(220, 22)
        banner(kit, wall, NOOK, NOOK_MASTER)
        menu = Cutter(inset(wall, 12, 14))
        for tab in _TABS:
            self._draw_tab(menu.top(64, 8), tab)
        if self._picker:
            self._picker.draw(inside.rest)
        elif self._tab == "options":
            draw_options(kit, inside.rest)
        else:
            draw_keys(kit, inside.rest)
        button(kit, "quit", menu.bottom(52, 4), kit.say("settings.quit"), self._quit, theme.RED)
        kit.canvas.paragraph(
            kit.say("settings.note", version=__version__), _FOOTNOTE, menu.bottom(54)
        )

    def _draw_tab(self, rect: FRect, tab: str) -> None:
        kit, look = self.kit, theme.BLUE if tab == self._tab else theme.CREAM
        button(kit, f"tab.{tab}", rect, (), partial(self._open_tab, tab), look)
        face = Cutter(inset(rect, 14, 0).move(0, -2))
        kit.canvas.icon(_TABS[tab], face.left(46, 12).center, 46)
        kit.canvas.text(kit.say(f"settings.{tab}"), look.label, face.rest, "left")

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._picker = GamePicker(self.stage) if tab == "games" else None

    def _quit(self) -> None:
        self.stage.quitting = True
