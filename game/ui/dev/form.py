"""Lays out pygame_gui's widgets in design units, each under a name.

A widget's label is the text panel.NAME, and its tooltip panel.NAME.tip. Tests find it by the name.
"""

# mypy: allow-untyped-calls
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect, Vector2
from pygame_gui import UIManager
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton, UITextEntryLine, UIVerticalScrollBar

from game.content.locale import LANGUAGES, Locale
from game.script.interpreter import MAX_LINE_LENGTH
from game.ui.dev import look
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Control, Controls
from game.ui.kit.fonts import LETTERED
from game.ui.kit.kit import Kit
from game.ui.kit.layout import split

T = TypeVar("T")

_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


def text_or(say: Locale, key: str, fallback: str) -> str:
    """For a text that need not exist."""
    return say(key) if key in say.texts[LANGUAGES[0]] else fallback


class _Manager(UIManager):
    """It follows the events that it is given, as the game's controls do, and not the mouse."""

    def _update_mouse_position(self) -> None:
        pass


@dataclass
class _Button:
    widget: UIButton
    lit: Callable[[], object]
    enabled: Callable[[], object]


@dataclass
class _Field:
    widget: UITextEntryLine
    keys: dict[int, Callable[[], object]]


class Form:
    def __init__(self, kit: Kit, canvas: Canvas) -> None:
        self.canvas, self.say = canvas, kit.say
        self.controls = Controls(kit.motion, lambda: None)
        """The tooltips, and what can be clicked in a sheet."""
        self._texts: dict[str, str] = {}
        self._buttons: list[_Button] = []
        self._fields: dict[str, _Field] = {}
        self._places: list[Control] = []
        self._captions: list[tuple[str, FRect]] = []
        self._themed_for = self._shape()
        self._manager = self._new_manager()

    @property
    def typing_in(self) -> str | None:
        return next((name for name, one in self._fields.items() if one.widget.is_focused), None)

    def clear(self) -> None:
        """What has been typed is kept, for when a field of that name is made again."""
        self.focus(None)
        self._texts |= {name: one.widget.get_text() for name, one in self._fields.items()}
        self._buttons, self._fields, self._places, self._captions = [], {}, [], []
        self._manager.clear_and_reset()
        if self._themed_for != self._shape():
            self._themed_for, self._manager = self._shape(), self._new_manager()

    def caption(self, text: str, rect: FRect) -> None:
        self._captions.append((text, rect))

    def button(
        self,
        name: str,
        rect: FRect,
        on_click: Callable[[], object],
        *,
        label: str | None = None,
        kind: str | None = None,
        lit: Callable[[], object] = lambda: False,
        enabled: Callable[[], object] = lambda: True,
    ) -> None:
        label = self.say(f"panel.{name}") if label is None else label
        place, style = self.canvas.pixels(rect), ObjectID(class_id=kind)
        widget = UIButton(place, label, self._manager, object_id=style, command=lambda: on_click())
        if widget.font and widget.font.get_rect(label).width > place.width:
            self.canvas.overflows.add(label)
        LETTERED[False, look.has_wide_buttons(self.say.language)].update(label)
        self._buttons.append(_Button(widget, lit, enabled))
        self._name(name, rect)

    def choice(
        self,
        rect: FRect,
        options: Mapping[str, T],
        chosen: Callable[[], T],
        choose: Callable[[T], object],
        label: Callable[[T], str | None] = lambda _: None,
    ) -> None:
        """A row of buttons by their names, of which the chosen one is lit."""
        for (name, option), place in zip(
            options.items(), split(rect, len(options), 2), strict=True
        ):
            lit = partial(lambda own: chosen() == own, option)
            self.button(
                name, place, partial(choose, option), label=label(option), kind="@tab", lit=lit
            )

    def field(
        self,
        name: str,
        rect: FRect,
        on_enter: Callable[[], object] = lambda: None,
        keys: Mapping[int, Callable[[], object]] | None = None,
    ) -> None:
        place = self.canvas.pixels(rect)
        widget = UITextEntryLine(place, self._manager)
        widget.set_text_length_limit(MAX_LINE_LENGTH)
        widget.set_text(self._texts.get(name, ""))
        self._fields[name] = _Field(widget, {**dict.fromkeys(_ENTER, on_enter), **(keys or {})})
        self._name(name, rect)

    def scroll_bar(self, rect: FRect) -> UIVerticalScrollBar:
        return UIVerticalScrollBar(self.canvas.pixels(rect), 1, self._manager)

    def typed(self, name: str) -> str:
        return self._fields[name].widget.get_text()

    def text(self, name: str) -> str:
        return self.typed(name).strip()

    def set_text(self, name: str, text: str) -> None:
        self._fields[name].widget.set_text(text[:MAX_LINE_LENGTH])

    def focus(self, name: str | None) -> None:
        field = self._fields.get(name or "")
        self._manager.set_focus_set(field.widget if field else None)
        if field:
            field.widget.set_text(field.widget.get_text())  # The caret goes to the end.

    def point_at(self, pixel: Vector2) -> None:
        self._manager.mouse_position = int(pixel.x), int(pixel.y)
        self.controls.pointer = pixel / self.canvas.scale

    def take(self, event: pygame.Event) -> None:
        field = self._fields.get(self.typing_in or "")
        key = event.key if event.type == pygame.KEYDOWN else None
        if field and key in field.keys:
            field.keys[event.key]()
        elif key == pygame.K_ESCAPE:
            self.focus(None)
        else:
            self._manager.process_events(event)

    def update(self, seconds: float) -> None:
        for one in self._buttons:
            widget = one.widget
            if (enabled := bool(one.enabled())) != widget.is_enabled:
                (widget.enable if enabled else widget.disable)()
            # A click takes the light off a button, even one that stays selected.
            if (lit := bool(one.lit())) != widget.is_selected or widget.pressed:
                (widget.select if lit else widget.unselect)()
        self._manager.update(seconds)
        self.controls.update()

    def draw(self) -> None:
        self._manager.draw_ui(self.canvas.target)
        for text, rect in self._captions:
            self.canvas.text(text, look.CAPTION, rect, "left")
        for control in self._places:
            self.controls.add(control)
            self._draw_prompt(control)

    def _draw_prompt(self, control: Control) -> None:
        """pygame_gui's own would have the colour of typed text, and go as the caret comes."""
        field = self._fields.get(control.name)
        if field and not field.widget.get_text():
            prompt = self.say(f"panel.{control.name}")
            self.canvas.text(prompt, look.SOFT, control.rect.inflate(-20, 0), "left", alpha=0.7)

    def _name(self, name: str, rect: FRect) -> None:
        key = f"panel.{name}.tip"
        self._places.append(Control(name, rect, tooltip=text_or(self.say, key, "")))

    def _shape(self) -> tuple[tuple[int, int], str]:
        return self.canvas.target.size, self.say.language

    def _new_manager(self) -> UIManager:
        theme = look.gui_theme(self.canvas.scale, self.say.language)
        # Its own texts are never shown. Chinese only picks a default font that the game has too.
        return _Manager(self.canvas.target.size, theme, False, starting_language="zh")
