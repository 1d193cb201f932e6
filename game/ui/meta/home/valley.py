"""Every room of the valley on a tile of its own, with those that are yet to open."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.ui.events.style import SCENE_SIZE, Livery
from game.ui.kit import theme
from game.ui.kit.canvas import crop_to_fill
from game.ui.kit.controls import Control
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred_row, in_rows, inset, stack
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, badge, label_row
from game.ui.meta.doors import Door, doors, enter, is_new
from game.ui.meta.home.goals import advice_on, title_of
from game.ui.pictures import BACKDROP
from game.ui.popups.scenic import ScenicPopup
from game.ui.scene import Scene

_COLUMNS = 5
_TILE = (196, 184)
_OPEN = replace(theme.CARD, top="#fffaf0", bottom="#fae6c2", radius=20)
_BUSY = replace(theme.READY_CARD, radius=20)
_HOVERED = replace(theme.OWN_CARD, radius=20)
_SHUT = replace(theme.GHOST_PANEL, top="#38448cf0", bottom="#1c2460f4")
_CALL = replace(theme.CAPTION, colour="#2f8a22")
_SHUT_NAME = replace(theme.LABEL, colour=theme.COLD_LIGHT)


class ValleyPopup(ScenicPopup):
    ways_on = ("close",)
    frame, ribbon, heading = Livery("#3c8ca8").dress

    @property
    def title(self) -> str:
        return self.kit.say("today.valley.title")

    def successor(self) -> Scene:
        return self

    def accept(self) -> None:
        if door := next((door for door in self.stage.ask(doors) if door.waiting), None):
            enter(self.stage, door.way)
        else:
            self.close()

    def draw_paper(self, rect: FRect) -> None:
        canvas = self.kit.canvas
        canvas.custom(
            BACKDROP,
            rect,
            22,
            lambda size: crop_to_fill(canvas.master(BACKDROP, SCENE_SIZE[0]), size),
        )

    def draw_body(self, body: FRect) -> None:
        kit, every, inside = self.kit, self.stage.ask(doors), Cutter(inset(self.scene_rect, 18))
        inside.top(14)
        kit.canvas.text(kit.say("today.valley.intro"), theme.ON_PICTURE, inside.top(32, 8))
        rows = in_rows(every, _COLUMNS)
        for row, some in zip(stack(inside.rest, len(rows), 14, _TILE[1]), rows, strict=True):
            for place, door in zip(centred_row(row, len(some), _TILE[0], 14), some, strict=True):
                if door.lock:
                    self._draw_shut(place, door, door.lock)
                else:
                    self._draw_open(place, door)

    def _draw_open(self, rect: FRect, door: Door) -> None:
        stage, kit, name = self.stage, self.kit, f"door.{door.room}"
        tooltip = "\n".join(dict.fromkeys(advice_on(stage, goal) for goal in door.waiting))
        kit.controls.add(Control(name, rect, partial(enter, stage, door.way), tooltip))
        hovered = kit.controls.is_hovered(name)
        rect = rect.move(0, 2 if kit.controls.is_held(name) else -3 * hovered)
        kit.canvas.plate(rect, _HOVERED if hovered else _BUSY if door.waiting else _OPEN)
        picture, title, note = _parts(rect)
        kit.canvas.plate(picture, theme.GOOD_WELL if door.waiting else theme.PORTRAIT_WELL)
        bob = -3 * kit.motion.wave(1.1, rect.x / 700) if door.waiting else 0
        kit.canvas.icon(door.picture, picture.move(0, bob).center, 108, 1.08 if hovered else 1)
        kit.canvas.text(kit.say(f"room.{door.room}"), theme.LABEL, title)
        if door.waiting:
            kit.canvas.text(title_of(stage, door.waiting[0]), _CALL, note)
            badge(kit, (rect.right - 10, rect.top + 8), str(len(door.waiting)))
        else:
            kit.canvas.text(kit.say(f"today.door.{door.room}"), theme.NOTE, note)
        if is_new(stage, door):
            tag(kit, (rect.left + 28, rect.top + 6), kit.say("today.new"), theme.BOOST_TAG)

    def _draw_shut(self, rect: FRect, door: Door, lock: Refusal) -> None:
        kit, say = self.kit, self.kit.say
        explain = partial(self.stage.explain, lock, rect.center)
        kit.controls.add(
            Control(f"door.{door.room}", rect, explain, say(f"today.door.{door.room}"))
        )
        kit.canvas.plate(rect, _SHUT)
        picture, title, note = _parts(rect)
        kit.canvas.icon(door.picture, picture.center, 100, tint=theme.SHADED)
        kit.canvas.text(say(f"room.{door.room}"), _SHUT_NAME, title)
        if lock.reason is Reason.TOO_SOON:
            wait = time_left(say, lock.lacking)
            label = Icon("icons/clock"), say("today.opens_in", time=wait)
        else:
            label = Icon("icons/lock"), say("dock.level", level=lock.lacking)
        label_row(kit, label, theme.ON_BADGE, note, 22)


def _parts(tile: FRect) -> tuple[FRect, FRect, FRect]:
    """For its picture, its name and a note."""
    inside = Cutter(inset(tile, 9))
    note, title = inside.bottom(24), inside.bottom(24, 4)
    return inside.rest, title, note
