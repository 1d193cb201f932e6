"""Explains where coins come from, and leads back to the board."""

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.popups.popup import Popup
from game.ui.popups.steps import draw_steps
from game.ui.scene import Place
from game.ui.stage import Stage

_STEPS = {"serve": "icons/order", "earn": "icons/coin", "build": "icons/hammer"}


class NotEnoughCoinsPopup(Popup):
    size = (620, 410)
    ways_on = ("confirm",)

    def __init__(self, stage: Stage, lacking: int) -> None:
        super().__init__(stage)
        self._lacking = lacking

    @property
    def title(self) -> str:
        return self.kit.say("short.title")

    def accept(self) -> None:
        self.stage.go(Place.BOARD)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        lacking = Icon("icons/coin"), kit.say("short.lacking", count=self._lacking)
        label_row(kit, lacking, theme.HEADING, inside.top(44, 18))
        place = centred(inside.bottom(60, 22).center, 270, 60)
        steps = [(icon, kit.say(f"short.{step}")) for step, icon in _STEPS.items()]
        draw_steps(kit, inside.rest, steps, arrows=True)
        label = (Icon("icons/board"), kit.say("story.to_board"))
        button(kit, "confirm", place, label, self.accept, beckons=True, icon_size=40)
