"""An offer of packs. It is the offer's popup too, and so is small and quick to dismiss."""

from pygame import FRect

from game.content.dialogue import Mood
from game.core.popups import unannounced
from game.liveops.commands import Introduce
from game.liveops.mechanics.offers.level_packs import LevelPacks
from game.liveops.mechanics.offers.pack import Packs
from game.liveops.mechanics.offers.rotating import RotatingPacks
from game.liveops.terms import Ware
from game.ui.events.parts import draw_pill
from game.ui.events.screen import EventScreen
from game.ui.events.screens.offers.stall import Stall
from game.ui.events.style import BANNER_HEIGHT, SCENE_SIZE
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import Tween
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import button
from game.ui.popups.checkout import draw_sandbox_notice
from game.ui.stage import Stage

_SHRINK = 0.9
_WIDTH, _HEIGHT = (round(side * _SHRINK) for side in SCENE_SIZE)
_GOODBYE = 1.4
"""Seconds for which it stays with nothing to sell."""


class PacksScreen(EventScreen[Packs]):
    size = (_WIDTH + 28, _HEIGHT + 32)
    ways_on = ("decline", "close")

    def __init__(self, stage: Stage, live: Packs) -> None:
        self._is_news = not live.run.introduced and stage.kit.settings.announcements
        super().__init__(stage, live)
        self._stall, self._bought_before = Stall(self), live.progress.bought
        self._goodbye: Tween | None = None

    @property
    def wares(self) -> list[Ware]:
        return [] if self.is_over else self.stage.recall(self, self.live.wares)

    @property
    def last_words(self) -> str:
        has_bought = self.live.progress.bought > self._bought_before
        return self.kit.say("offer.thanks" if has_bought else "offer.gone")

    def update(self) -> None:
        super().update()
        if not self.wares:
            self._goodbye = self._goodbye or self.kit.motion.timer(_GOODBYE)
            if self._goodbye.done:
                self.close()
            return
        self._goodbye = None
        if self.stage.scenes.top is self and self.live.has_news:
            self.stage.run(Introduce(self.live.id))  # A pack has moved up, and its time starts.

    def draw_body(self, body: FRect) -> None:
        scene = Cutter(centred(self.rect.center, _WIDTH, _HEIGHT).move(0, -2))
        foot = Cutter(inset(Cutter(scene.top(BANNER_HEIGHT * _SHRINK)).bottom(50), 14, 4))
        self.draw_how_to(foot.right(186), "offer.how_to")
        self._draw_outlook(foot.left(186))
        inside = Cutter(inset(scene.rest, 22, 0))
        inside.bottom(14)
        self._draw_footer(Cutter(inside.bottom(46, 12)))
        if wares := self.wares:
            self._stall.draw(inside.rest, wares)
        else:
            self._draw_goodbye(centred(inside.rest.center, 600, 150))

    def _draw_outlook(self, rect: FRect) -> None:
        """What is still to come, beyond the time of each pack."""
        kit, live = self.kit, self.live
        if isinstance(live, RotatingPacks):
            self.draw_time(rect)
        elif isinstance(live, LevelPacks) and (waiting := live.summary()["waiting"]):
            draw_pill(kit, rect, "icons/gift", kit.say("offer.waiting", count=waiting))

    def _draw_footer(self, footer: Cutter) -> None:
        kit, others = self.kit, len(self.stage.ask(unannounced))
        label = kit.say("offer.decline" if self.wares else "event.close")
        button(kit, "decline", footer.right(200, 12), label, self.close, theme.CREAM)
        if self._is_news and others:
            label = kit.say("event.skip_others", count=others)
            button(kit, "skip_all", footer.right(200, 12), label, self._skip_all, theme.CREAM)
        draw_sandbox_notice(kit, footer.left(min(footer.rest.width, 500)))

    def _draw_goodbye(self, rect: FRect) -> None:
        self.kit.canvas.plate(rect, theme.CARD)
        speech(self.kit, inset(rect, 22, 18), self.style.host(Mood.HAPPY), self.last_words)

    def _skip_all(self) -> None:
        self.close()
        self.stage.run(Introduce())
