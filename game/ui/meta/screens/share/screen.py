"""A look at the postcard, and the button that saves it."""

import io
from pathlib import Path

import pygame
from pygame import FRect
from pygame.transform import smoothscale

from game.base.units import to_datetime
from game.meta.records import proudest_rank
from game.persistence.folders import new_file
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.meta.rooms import Room
from game.ui.meta.screens.share.postcard import SIZE, Postcard
from game.ui.popups.popup import Popup
from game.ui.scene import Scene
from game.ui.stage import Stage

_PREVIEW_WIDTH = 816
_FLASH = theme.Plate(theme.WHITE, theme.WHITE, 8)
_SHADOW = theme.Plate(theme.WHITE, theme.WHITE, 8, shadow=6)


class ShareScreen(Popup):
    size = (900, 716)
    ways_on = ("close",)
    frame, ribbon, heading = Livery("#3c7cd0").dress

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage)
        self.rank = proudest_rank(self.game.world)
        """As it was on opening, so that what is saved is what was shown."""
        self.saved: Path | None = None
        self.failed = False
        self._flash = self.kit.motion.tween(0)
        self._postcard, self._sprite_key = Postcard(stage, self.rank), object()

    @property
    def title(self) -> str:
        return self.kit.say("room.share")

    def successor(self) -> Scene:
        renewed = ShareScreen(self.stage)
        renewed.skip_entrance()
        return renewed

    def accept(self) -> None:
        if self.saved:
            self.close()
        else:
            self._save()

    def _save(self) -> None:
        kit, state, png = self.kit, self.game.state, io.BytesIO()
        pygame.image.save(self._postcard.paint(), png, "png")
        date = to_datetime(state.utc)
        stem = f"hearthvale-{date:%Y-%m-%d}-level-{state.story.level}"
        try:
            self.saved = new_file(self.stage.folders.postcards, stem, ".png", png.getvalue())
        except OSError:
            self.failed = True
            kit.sound.play("refuse")
        else:
            self.failed, self._flash = False, kit.motion.tween(theme.PICTURE_FADE)
            kit.sound.play("shutter")
            kit.effects.spray(CONFETTI, self.rect.center)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body.inflate(0, 8))
        foot = Cutter(inset(inside.bottom(72, 14), 6, 0))
        card = centred(inside.rest.center, _PREVIEW_WIDTH, _PREVIEW_WIDTH * SIZE[1] / SIZE[0])
        kit.canvas.plate(card, _SHADOW)
        paint = self._postcard.paint
        kit.canvas.custom(self._sprite_key, card, 8, lambda size: smoothscale(paint(), size))
        if not self._flash.done:
            kit.canvas.plate(card, _FLASH, 1 - self._flash.value)
        place = inset(foot.right(180, 12), 0, 6)
        if self.saved:
            kit.canvas.plate(place, theme.GOOD_WELL)
            label_row(kit, (Icon("icons/tick"), kit.say("share.done")), theme.HEADING, place)
            self._draw_outcome(foot.rest, kit.say("share.saved"), theme.CAPTION, self.saved)
            return
        label = Icon(Room.SHARE.picture()), kit.say("share.save")
        button(kit, "save", place, label, self._save, beckons=True, icon_size=44)
        if self.failed:
            folder = self.stage.folders.postcards
            self._draw_outcome(foot.rest, kit.say("share.failed"), theme.COMPLAINT, folder)
        else:
            about = kit.say("share.about" if self.rank else "share.about.unranked")
            kit.canvas.paragraph(about, theme.BODY, foot.rest, "left")

    def _draw_outcome(self, rect: FRect, words: str, style: theme.Type, path: Path) -> None:
        """A path that is too long loses its beginning, and the tooltip has all of it."""
        kit, inside = self.kit, Cutter(inset(rect, 0, 6))
        kit.controls.add(Control("path", rect, tooltip=str(path)))
        kit.canvas.text(words, style, inside.top(26, 2), "left")
        kit.canvas.plate(inside.rest, theme.LETTER_PAPER)
        line = inset(inside.rest, 10, 0)
        tail = kit.canvas.elided(str(path)[::-1], theme.ADVICE, line.width * 1.15)[::-1]
        kit.canvas.text(tail, theme.ADVICE, line, "left")
