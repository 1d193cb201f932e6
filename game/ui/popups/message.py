"""Tells the player about their save."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.widgets import button
from game.ui.popups.popup import Popup
from game.ui.stage import Stage


class MessagePopup(Popup):
    size = (660, 380)

    def __init__(self, stage: Stage, title: str, message: str) -> None:
        super().__init__(stage)
        self._title, self.message = title, message

    @property
    def title(self) -> str:
        return self._title

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        place = centred(
            inside.bottom(theme.BUTTON_HEIGHT, theme.GAP).center, 200, theme.BUTTON_HEIGHT
        )
        kit.canvas.icon("icons/warning", inside.left(96, 20).center, 96)
        kit.canvas.paragraph(self.message, theme.LARGE_BODY, inside.rest, "left")
        button(kit, "confirm", place, kit.say("ok"), self.accept)
