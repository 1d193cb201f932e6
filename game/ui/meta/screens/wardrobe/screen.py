"""The room, with its tabs."""

from functools import partial

from pygame import FRect

from game.core.event import Event
from game.core.player.looks import LookWorn
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.effects import SPARKLES
from game.ui.kit.layout import Cutter
from game.ui.kit.widgets import Icon, Label, button, tabs
from game.ui.meta.parts import draw_advice
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.wardrobe.boards import BoardRack
from game.ui.meta.screens.wardrobe.details import Details
from game.ui.meta.screens.wardrobe.fitting import Fitting
from game.ui.meta.screens.wardrobe.outfits import OutfitRack
from game.ui.meta.screens.wardrobe.rack import Rack
from game.ui.meta.screens.wardrobe.titles import TitleRack
from game.ui.pictures import look_picture
from game.ui.stage import Stage

_SHOWCASE = (272, 434)
_DETAILS_WIDTH = 226
_TABS_HEIGHT = 46


class WardrobeScreen(RoomScreen):
    room, livery = Room.WARDROBE, Livery("#9c48a8")
    ways_on = ("wear", "close")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        """`subject` is a look to pick, or the name of a tab."""
        super().__init__(stage, subject)
        self.fitting = fitting = Fitting(stage)
        self._details, look = Details(fitting), self.game.content.looks.get(subject)
        self._racks = OutfitRack(fitting), BoardRack(fitting), TitleRack(fitting)
        self.rack: Rack = self._racks[0]
        for rack in self._racks:
            if look and look.kind in rack.kinds:
                self.rack = rack
                fitting.try_on(look)
            elif rack.name == subject:
                self.rack = rack

    def accept(self) -> None:
        if self.fitting.can_wear(look := self.rack.picked):
            self.fitting.wear(look)
        else:
            self.close()

    def show(self, event: Event) -> None:
        if isinstance(event, LookWorn):
            self.kit.sound.play("dress")
            self.kit.effects.spray(SPARKLES, self._showcase.center, 1.8)

    def draw_field(self, rect: FRect) -> None:
        rise = _TABS_HEIGHT + 8
        inside = Cutter(FRect(rect.x, rect.y - rise, rect.width, rect.height + rise))
        foot = Cutter(inside.left(_SHOWCASE[0], 10)).bottom(100)
        self._draw_advice(inside.bottom(28, 8))
        details = inside.right(_DETAILS_WIDTH, 14)
        self._draw_tabs(inside.top(_TABS_HEIGHT, 8))
        self.rack.draw(inside.rest)
        self._details.draw(details, self.rack.picked)
        self.rack.draw_showcase(self._showcase, foot)
        self._draw_undo()

    @property
    def _showcase(self) -> FRect:
        return FRect(self.scene_rect.move(20, 118).topleft, _SHOWCASE)

    def _draw_tabs(self, rect: FRect) -> None:
        labels = {rack.name: self._label_of(rack) for rack in self._racks}
        tabs(self.kit, rect, labels, self.rack.name, self._turn_to, icon_size=32)

    def _label_of(self, rack: Rack) -> Label:
        picture = look_picture(self.fitting.shown(rack.kinds[0]).id)
        return Icon(picture), self.kit.say(f"wardrobe.{rack.name}")

    def _turn_to(self, name: str) -> None:
        self.kit.sound.play("page")
        self.rack = next(rack for rack in self._racks if rack.name == name)

    def _draw_advice(self, rect: FRect) -> None:
        if barred := self.barred:
            draw_advice(self.kit, rect, self.stage.reason(barred), "icons/lock")
        else:
            draw_advice(self.kit, rect, self.kit.say(f"wardrobe.{self.rack.name}.how"))

    def _draw_undo(self) -> None:
        if self.fitting.is_trying(self.rack.kinds):
            showcase, undo = self._showcase, partial(self.fitting.take_off, self.rack.kinds)
            rect = FRect(showcase.centerx - 92, showcase.top - 36, 184, 40)
            label = Icon("icons/undo"), self.kit.say("wardrobe.undo")
            button(self.kit, "undo", rect, label, undo, theme.CREAM)
