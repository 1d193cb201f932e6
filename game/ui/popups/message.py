"""Tells the player about their saves and their mail."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, split
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import button
from game.ui.pictures import GUIDE, portrait
from game.ui.popups.popup import Popup
from game.ui.stage import Stage


class MessagePopup(Popup):
    size = (720, 420)
    picture = "icons/warning"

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
        kit.canvas.icon(self.picture, inside.left(96, 20).center, 96)
        kit.canvas.paragraph(self.message, theme.LARGE_BODY, inside.rest, "left")
        button(kit, "confirm", place, kit.say("ok"), self.accept)


class LastSavePopup(Popup):
    """`play` opens the default save, which is not what someone who has chosen another expects."""

    size = (600, 320)

    def __init__(self, stage: Stage, profile: str) -> None:
        super().__init__(stage)
        self._profile = profile

    @property
    def title(self) -> str:
        return self.kit.say("games.last_title")

    def accept(self) -> None:
        self.stage.next_profile = self._profile

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        stay, go = split(inside.bottom(theme.BUTTON_HEIGHT + 4, theme.GAP), 2, 16)
        speech(kit, inside.rest, portrait(GUIDE), kit.say("games.last", name=self._profile))
        button(kit, "cancel", stay, kit.say("games.stay"), self.close, theme.CREAM)
        button(kit, "confirm", go, kit.say("games.open"), self.accept)
