"""The newcomer's lantern and the returner's kettle."""

from pygame import FRect

from game.core.event import Event
from game.meta.events import GlowLit
from game.meta.greetings import Kindle
from game.ui.events.style import Livery
from game.ui.kit.effects import CONFETTI, SPARKLES
from game.ui.kit.layout import centred_row, inset
from game.ui.kit.motion import hump
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.boosts.card import boosts, draw_boost
from game.ui.stage import Stage

_FLARE = 0.5


class BoostsScreen(RoomScreen):
    room, livery = Room.BOOSTS, Livery("#e09a28")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._flare = self.kit.motion.tween(0)

    def accept(self) -> None:
        self.attempt_or_close(Kindle())

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, GlowLit):
            kit = self.kit
            self.pause_input()
            self._flare = kit.motion.tween(_FLARE)
            kit.sound.play("kindle")
            if alcove := kit.controls.shown.get(f"boost.{event.greeting}"):
                kit.effects.spray(SPARKLES, alcove.rect.center, 2)
                kit.effects.spray(CONFETTI, alcove.rect.center, 0.8)

    def draw_field(self, rect: FRect) -> None:
        stage, shown = self.stage, self.stage.ask(boosts)
        if self.barred or not shown:
            self.draw_vacant(rect, "greeting.none", "meta/boosts/newcomer_cold")
        else:
            places = centred_row(inset(rect, 0, 6).move(0, 5), len(shown), 560, 16)
            for place, boost in zip(places, shown, strict=True):
                draw_boost(stage, place, boost, hump(self._flare.progress))
