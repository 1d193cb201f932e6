"""The celebration of a tier that has just been bought."""

from typing import Any

from pygame import FRect

from game.content.dialogue import Mood
from game.content.liveops.passes import PassTierRow
from game.liveops.commands import Claim
from game.ui.events.heap import draw_heap
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes.goods import picture_of
from game.ui.events.screens.passes.look import SHOWCASE
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.motion import overshoot
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, button, header, rays
from game.ui.popups.checkout import product_name
from game.ui.popups.popup import Popup
from game.ui.popups.queued import fly_rewards


class BoughtPopup(Popup):
    sound = "victory"
    ways_on = ("confirm",)

    def __init__(self, screen: EventScreen[Any], tier: PassTierRow) -> None:
        super().__init__(screen.stage)
        self._screen, self._tier, self._due = screen, tier, screen.due
        self.size = 720, 680 if self._due else 490
        self.frame, self.ribbon, self.heading = screen.style.dress
        self._places: dict[str, FRect] = {}
        self._arrival = self.kit.motion.tween(0.6, overshoot, theme.POPUP_OPEN)
        for corner in (self.rect.topleft, self.rect.topright):
            self.kit.effects.spray(CONFETTI, corner, 1.3)

    @property
    def title(self) -> str:
        return product_name(self.stage, self._tier.id)

    def accept(self) -> None:
        if self._due and self.stage.run(Claim(self._screen.live.id)) is None:
            self.kit.sound.play("claim")
            paid = {item: self._due[item] for item in self._places}
            fly_rewards(self.stage, paid, list(self._places.values()))
        self.close()

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        self._draw_crest(inside.top(226, 12))
        self._draw_buttons(inside.bottom(58, 12))
        words = kit.say("pass.bought" if self._due else "pass.bought.early")
        speech(kit, inside.top(84, 20), self._screen.style.host(Mood.HAPPY), words)
        if self._due:
            kit.canvas.plate(inside.rest, theme.READY_CARD)
            header(kit, inside.rest, kit.say("event.won"))
            heap = inset(inside.rest, 10, 14).move(0, 6)
            self._places = draw_heap(self.stage, "won", heap, self._due)

    def _draw_crest(self, rect: FRect) -> None:
        kit = self.kit
        kit.canvas.plate(rect, SHOWCASE)
        with kit.canvas.clipped(inset(rect, 4, 5)):
            rays(kit, rect.center)
        picture, zoom = picture_of(self.stage, self._tier.id), 0.4 + 0.6 * self._arrival.value
        kit.canvas.icon(picture, rect.center, theme.HERO_ICON, zoom)
        for side in (-1, 1):
            for reach, rise, size in ((150, -56, 40), (215, 34, 54), (275, -38, 30)):
                twinkle = 0.85 + 0.15 * kit.motion.wave(1.3, side * reach / 400)
                kit.canvas.icon(
                    "icons/sparkle", rect.move(side * reach, rise).center, size, twinkle
                )

    def _draw_buttons(self, rect: FRect) -> None:
        kit = self.kit
        if self._due:
            other, place = split(centred(rect.center, 460, rect.height), 2, 16)
            button(kit, "later", other, kit.say("pass.later"), self.close, theme.CREAM)
            label = Icon("icons/gift"), kit.say("pass.claim_all")
            button(kit, "confirm", place, label, self.accept, beckons=True)
        else:
            place = centred(rect.center, 230, rect.height)
            button(kit, "confirm", place, kit.say("event.got_it"), self.accept)
