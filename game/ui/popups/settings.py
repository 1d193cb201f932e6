"""Preferences, the list of keys, the choice of save, and the way out."""

from functools import partial

from pygame import FRect

from game import __version__
from game.content.locale import LANGUAGES
from game.persistence.settings import save_settings
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.text_field import TextField
from game.ui.kit.widgets import button, slider, tabs, toggle
from game.ui.popups.game_picker import GamePicker
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_ROW_HEIGHT = 44
_VOLUMES = {"music_volume": "icons/music", "effects_volume": "icons/sound"}
_SWITCHES = {
    "hints": "icons/info",
    "reminders": "icons/bell",
    "announcements": "icons/bunting",
    "level_numbers": "icons/star",
    "reduced_motion": "icons/snowflake",
    "fullscreen": "icons/board",
}
_KEYS = (
    *("arrows", "space", "enter", "merge", "serve", "gift", "refill"),
    *("sell", "undo", "store", "boost", "screens", "event", "chain", "story", "tab", "escape"),
)


class SettingsPopup(Popup):
    size = (620, 700)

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
        labels = {tab: kit.say(f"settings.{tab}") for tab in ("options", "keys", "games")}
        tabs(kit, inside.top(48, theme.GAP), labels, self._tab, self._open_tab)
        footer = Cutter(inside.bottom(48, theme.GAP))
        if self._picker:
            self._picker.draw(inside.rest)
        elif self._tab == "options":
            self._draw_options(inside)
        else:
            self._draw_keys(inside)
        button(kit, "quit", footer.right(190, 16), kit.say("settings.quit"), self._quit, theme.RED)
        note = kit.say("settings.note", version=__version__)
        kit.canvas.paragraph(note, theme.NOTE, footer.rest, "left")

    def _row(self, rows: Cutter, name: str, icon: str) -> Cutter:
        """Draws the name of a setting, and returns the room for its control."""
        rect = rows.top(_ROW_HEIGHT, 10)
        self.kit.canvas.plate(rect.inflate(0, 6), theme.WELL)
        row = Cutter(inset(rect, 12, 3))
        self.kit.canvas.icon(icon, row.left(38, 10).center, 38)
        self.kit.canvas.text(self.kit.say(f"settings.{name}"), theme.LABEL, row.left(220), "left")
        return row

    def _draw_options(self, rows: Cutter) -> None:
        kit, settings = self.kit, self.kit.settings
        rows.top(4)
        languages = {code: kit.say(f"language.{code}") for code in LANGUAGES}
        place = self._row(rows, "language", "icons/globe").rest
        tabs(kit, place, languages, kit.say.language, self._choose_language)
        for name, icon in _VOLUMES.items():
            place = inset(self._row(rows, name, icon).rest, 14, 10)
            slider(kit, name, place, getattr(settings, name), partial(self._set_volume, name))
        for name, icon in _SWITCHES.items():
            row = FRect(rows.rest.topleft, (rows.rest.width, _ROW_HEIGHT))
            self._row(rows, name, icon)
            toggle(kit, name, row, getattr(settings, name), partial(setattr, settings, name))

    def _draw_keys(self, rows: Cutter) -> None:
        kit, height = self.kit, rows.rest.height / len(_KEYS)
        for key in _KEYS:
            row = Cutter(inset(rows.top(height), 0, 2))
            cap = row.left(150, 16)
            kit.canvas.plate(cap, theme.KEYCAP)
            kit.canvas.text(kit.say(f"key.{key}"), theme.CAPTION, inset(cap, 8, 0).move(0, -2))
            kit.canvas.text(kit.say(f"key.{key}.does"), theme.BODY, row.rest, "left")

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._picker = GamePicker(self.stage) if tab == "games" else None

    def _choose_language(self, code: str) -> None:
        self.kit.say.language = self.kit.settings.language = code

    def _set_volume(self, name: str, percent: int) -> None:
        setattr(self.kit.settings, name, percent)
        self.kit.sound.apply_volume()
        self.kit.sound.play("select")

    def _quit(self) -> None:
        self.stage.quitting = True
