"""What the pages of the album share."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import pygame
from pygame import FRect

from game.liveops.mechanics.cards.album import Album, set_key
from game.ui.events.parts import Goal
from game.ui.events.screens.album.deck import Deck
from game.ui.events.screens.album.easel import Easel
from game.ui.events.style import Style
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import inset
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.stage import Stage

STEP_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}

_ARROW = 54


class Binder(Protocol):
    """The screen, as its pages see it."""

    stage: Stage
    live: Album
    style: Style
    deck: Deck
    easel: Easel

    def claim(self, prize: str | None = None) -> None: ...

    def open_set(self, number: int) -> None: ...


class Page:
    def __init__(self, binder: Binder) -> None:
        self.binder, self.stage, self.kit = binder, binder.stage, binder.stage.kit

    @property
    def album(self) -> Album:
        return self.binder.live

    def draw(self, rect: FRect) -> None:
        pass

    def step(self, steps: int) -> None:
        """What the left and right keys do."""

    def choose(self, index: int) -> None:
        """What a number key does, counting from 0."""

    def accept(self) -> bool:
        """What Enter does. False leaves it to the screen."""
        return False

    def draw_note(self, rect: FRect, icon: str, words: str) -> None:
        self.kit.canvas.plate(rect, theme.NOTICE)
        label_row(self.kit, (Icon(icon), words), theme.BODY, inset(rect, 16, 0), 28)


def goal_of_set(album: Album, number: int) -> Goal:
    if album.is_unclaimed(set_key(album.sets[number - 1])):
        return Goal.READY
    return Goal.TAKEN if number in album.progress.sets else Goal.AHEAD


def draw_arrows(kit: Kit, rect: FRect, step: Callable[[int], None]) -> None:
    """One at each end."""
    for name, sign, steps, x in (("previous", "<", -1, 0), ("next", ">", 1, rect.width - _ARROW)):
        place = FRect(rect.x + x, rect.centery - _ARROW / 2, _ARROW, _ARROW)
        turn, tooltip = partial(step, steps), kit.say(f"album.{name}")
        button(kit, name, place, sign, turn, theme.BLUE, tooltip=tooltip)
