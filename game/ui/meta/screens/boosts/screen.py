"""The newcomer's lantern and the returner's kettle."""

from functools import partial

from pygame import FRect

from game.core.event import Event
from game.meta.events import GlowLit
from game.meta.greetings import Kindle
from game.ui.events.style import Livery
from game.ui.kit.effects import CONFETTI, SPARKLES
from game.ui.kit.layout import Cutter
from game.ui.kit.motion import hump
from game.ui.kit.widgets import Icon, Label, tabs
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.boosts.card import draw_on_stump, draw_terms
from game.ui.meta.screens.boosts.phases import Boost, Phase, boosts, most_pressing
from game.ui.stage import Stage

_FLARE = 0.5
_STUMP = FRect(70, 238, 300, 416)
"""In the scene: what stands on it, down to the gauge at its foot."""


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
            self.subject = ""
            self.pause_input()
            self._flare = kit.motion.tween(_FLARE)
            kit.sound.play("kindle")
            flame = _STUMP.move(self.scene_rect.topleft).center
            kit.effects.spray(SPARKLES, flame, 2)
            kit.effects.spray(CONFETTI, flame, 0.8)

    def draw_field(self, rect: FRect) -> None:
        stage, shown = self.stage, self.stage.ask(boosts)
        if self.barred or not shown:
            self.draw_vacant(rect, "greeting.none", "meta/boosts/newcomer_cold")
            return
        boost = next((one for one in shown if one.row.id == self.subject), most_pressing(shown))
        stump = _STUMP.move(self.scene_rect.topleft)
        draw_on_stump(stage, stump, boost, hump(self._flare.progress))
        column = Cutter(Cutter(rect).right(630))
        column.top(8)
        self._draw_tabs(column.top(50, 10), shown, boost)
        draw_terms(stage, column.rest, boost)

    def _draw_tabs(self, rect: FRect, shown: list[Boost], chosen: Boost) -> None:
        say = self.kit.say
        labels: dict[str, Label] = {
            one.row.id: (Icon(one.picture), say(f"greeting.{one.row.id}")) for one in shown
        }
        waiting = {str(one.row.id): int(one.phase in (Phase.READY, Phase.QUEUED)) for one in shown}
        choose = partial(setattr, self, "subject")
        tabs(self.kit, rect, labels, chosen.row.id, choose, waiting=waiting, icon_size=38)
