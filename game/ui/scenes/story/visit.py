"""A finished chapter, to look round and to compare with how it was found."""

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent

from game.core.story.state import Entry
from game.ui.kit import theme
from game.ui.kit.layout import Cutter
from game.ui.kit.snowfall import draw_snowfall
from game.ui.kit.widgets import Icon, button
from game.ui.popups.journal import JournalPopup
from game.ui.scene import Scene
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.titles import PLAQUE_SIZE, draw_plaque
from game.ui.stage import Stage


class VisitPage(Scene):
    def __init__(self, stage: Stage, entry: Entry) -> None:
        self._stage, self._kit = stage, stage.kit
        self.room = Room(stage.kit.canvas, stage.game.content, entry)
        self.restored, self._bare = True, False

    def draw(self) -> None:
        stage, kit, room = self._stage, self._kit, self.room
        kit.canvas.cover(room.picture(room.objects if self.restored else ()))
        draw_snowfall(kit, not self.restored)
        if self._bare:
            return
        top = kit.canvas.bounds.bottom - theme.GAP - PLAQUE_SIZE[1]
        footer = Cutter(FRect(stage.hud.rect.x, top, stage.hud.rect.width, PLAQUE_SIZE[1]))
        draw_plaque(stage, footer.left(PLAQUE_SIZE[0]), room.entry.chapter, self.restored)
        for name, icon, text, on_click in (
            ("back", "map", "visit.back", stage.scenes.pop),
            ("journal", "journal", "journal.title", self._open_journal),
            ("compare", "eye", "visit.before" if self.restored else "visit.after", self._compare),
        ):
            label = Icon(f"icons/{icon}"), kit.say(text)
            look = theme.BLUE if name == "back" else theme.CREAM
            button(kit, name, footer.right(200, 10), label, on_click, look, icon_size=44)

    def press(self, at: Vector2) -> None:
        """A click on the picture puts the buttons away, and the next brings them back."""
        self._bare = not self._bare

    def key_down(self, key: InputEvent) -> None:
        if key.key == pygame.K_ESCAPE:
            self._stage.scenes.pop()
        elif key.key == pygame.K_SPACE:
            self._compare()

    def _compare(self) -> None:
        self._stage.scenes.fade()
        self.restored = not self.restored

    def _open_journal(self) -> None:
        self._stage.scenes.push(JournalPopup(self._stage, self.room.entry.chapter))
