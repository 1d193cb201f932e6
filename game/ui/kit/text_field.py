"""A line of text to type into, by keyboard or through an input method."""

from contextlib import suppress

import pygame
from pygame import FRect
from pygame.event import Event

from game.core.player.naming import graphemes
from game.ui.kit import theme
from game.ui.kit.controls import Repeater
from game.ui.kit.kit import Kit
from game.ui.kit.layout import inset

_BLINK = 1.1
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


class TextField:
    def __init__(self, kit: Kit, text: str, most: int) -> None:
        self.text, self.most = text, most
        self.composing = ""
        """What the input method shows while the player picks the characters."""
        self.rect = FRect()
        self._all_selected = False
        self._kit = kit
        self._eraser = Repeater(kit.motion)

    def type(self, event: Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        else:
            self.composing = ""
            self._append(event.text)

    def key_down(self, key: Event) -> bool:
        """True if the key was meant for the field, as all are in the middle of composing."""
        if self.composing:
            return True
        if key.key == pygame.K_BACKSPACE:
            self._erase()
            self._eraser.start()
        elif key.key == pygame.K_a and key.mod & _COMMAND:
            self._all_selected = True
        elif key.key == pygame.K_v and key.mod & _COMMAND:
            with suppress(pygame.error):
                self._append(" ".join(pygame.scrap.get_text()[: 8 * self.most].split()))
        else:
            return False
        return True

    def let_go(self) -> None:
        self._eraser.stop()

    def draw(self, rect: FRect, hint: str) -> None:
        canvas, inside, style = self._kit.canvas, inset(rect, 14, 0), theme.HEADING
        self.rect = rect
        if self._eraser.fires():
            self._erase()
        canvas.plate(rect, theme.FIELD)
        shown = self.text + self.composing
        if not shown:
            canvas.text(hint, theme.SMALL_LABEL, inside.move(6, 0), "left")
        width = canvas.measure(shown, style)
        end = inside.left + min(width, inside.width)
        with canvas.clipped(inside):
            if self._all_selected and width:
                canvas.plate(
                    FRect(end - width, rect.y + 10, width, rect.height - 20), theme.SELECTION
                )
            canvas.text(shown, style, FRect(end - width, rect.y, width + 2, rect.height), "left")
            if underlined := canvas.measure(self.composing, style):
                canvas.plate(FRect(end - underlined, rect.bottom - 11, underlined, 2), theme.CARET)
        if self._kit.motion.wave(_BLINK) >= 0:
            canvas.plate(FRect(end + 1, rect.y + 11, 2, rect.height - 22), theme.CARET)

    def _append(self, text: str) -> None:
        printable = "".join(
            character for character in text if character.isprintable() or character.isspace()
        )
        self.text = "".join(
            graphemes((self._unselected() + printable)[: 8 * self.most])[: self.most]
        )

    def _erase(self) -> None:
        self.text = "".join(graphemes(self._unselected())[:-1])

    def _unselected(self) -> str:
        """What an edit leaves of the text."""
        selected, self._all_selected = self._all_selected, False
        return "" if selected else self.text
