"""The sled comes in, a reel spins to the luck that was drawn, and the haul is laid out."""

from pygame import FRect

from game.content.economy import Currency
from game.content.meta.perks import Perk
from game.core.meta.events import Hauled
from game.meta.patrol import luck_odds
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI, GLINTS, SPARKLES
from game.ui.kit.layout import centred, centred_row, inset, stack
from game.ui.kit.motion import ease_out, hump, overshoot
from game.ui.kit.ornaments import tag
from game.ui.kit.timetable import Beat, Timetable
from game.ui.kit.widgets import Icon, label_row, rays
from game.ui.meta.screens.patrol.route import BOOST, multiplier, span
from game.ui.meta.screens.patrol.team import TRACK, draw_team
from game.ui.meta.screens.reveal import Cue, Reveal
from game.ui.pictures import perk_picture
from game.ui.popups.queued import draw_rewards
from game.ui.stage import Stage

_CLICKS = 13
_PITCH = 92
_MOST_NAMED = 7
_WINDOW = theme.Plate("#ffffff", "#ffe9b0", 20, "#a8601c", 3)
_CASING = theme.Plate("#ffe490", "#f5921e", 28, "#8c4408", 3, "#cc6a10", 6, "#ffffff", shadow=6)
_FIGURE = theme.Type(66, "#ffb020", outline="#7a3410")
_HEADLINE = theme.Type(34, theme.GOLD)


class Homecoming(Reveal):
    def __init__(self, stage: Stage, haul: Hauled, load: int) -> None:
        self._haul, self._load, rewards = haul, load, dict(haul.rewards)
        self._seconds = haul.rounds * stage.game.content.tables.patrol.cycle_s
        lucks = sorted(luck_odds(stage.game.world).outcomes)
        drawn = lucks.index(haul.luck_percent)
        self._reel = [lucks[(drawn - _CLICKS + n) % len(lucks)] for n in range(_CLICKS + 2)]
        self._has_coins = Currency.COIN in rewards
        self._is_lucky = self._has_coins and drawn > 0
        self._arrival = Beat(0, 0.9)
        self._spin = Beat(0.3, 1.6 if self._has_coins else 0.4)
        self._stop = Beat(self._spin.end, 0.4)
        self._unpacking = Beat(self._stop.start + 0.2, 0.4)
        show = Timetable(stage.kit.motion)
        show.length = self._unpacking.end
        # The inverse of ease_out gives the moment at which each figure passes.
        passing = (1 - (1 - (n + 0.5) / _CLICKS) ** (1 / 3) for n in range(_CLICKS))
        clicks = (self._spin.start + share * self._spin.seconds for share in passing)
        cues: list[Cue] = [(at, self._click) for at in clicks if self._has_coins]
        cues += [(0, self._ring), (self._stop.start, self._land)]
        super().__init__(stage, rewards, show, cues)

    def places(self, scene: FRect) -> list[FRect]:
        return centred_row(self._shelf(scene), len(self.rewards), 128, 8)

    def draw(self, scene: FRect) -> None:
        kit, arrived = self.kit, self.show.progress(self._arrival)
        words = kit.say("patrol.back", time=span(kit, self._seconds))
        width = min(900, kit.canvas.measure(words, _HEADLINE) + 90)
        ribbon = centred((scene.centerx, scene.y + 100), width, 64)
        kit.canvas.plate(ribbon, theme.NARRATION)
        kit.canvas.text(words, _HEADLINE, inset(ribbon, 24, 0))
        stand = 50 if self._has_coins else 226
        corner = scene.x + stand - 700 * (1 - ease_out(arrived)), scene.y + TRACK
        draw_team(kit, corner, self._load, float(arrived < 0.8))
        if self._has_coins:
            self._draw_reel(self._casing(scene))
        if unpacked := self.show.progress(self._unpacking):
            self._draw_haul(self._shelf(scene), unpacked)
        else:
            sack = self._shelf(scene).move(0, -10 * abs(kit.motion.wave(0.6)))
            kit.canvas.icon(perk_picture(Perk.HAUL), sack.center, 150, alpha=min(1, 3 * arrived))

    def _casing(self, scene: FRect) -> FRect:
        return centred((scene.x + 860, scene.y + 280), 250, 140)

    def _shelf(self, scene: FRect) -> FRect:
        width = min(scene.width - 90, max(3, len(self.rewards)) * 136)
        return centred((scene.centerx, scene.y + 506), width, 152)

    def _draw_reel(self, rect: FRect) -> None:
        kit, stopped = self.kit, self.show.progress(self._stop)
        if self._is_lucky and stopped:
            rays(kit, rect.center, 420, stopped)
        with kit.canvas.group(rect.inflate(30, 90), 1 + 0.2 * hump(stopped % 1)):
            kit.canvas.plate(rect, _CASING)
            window = inset(rect, 14).move(0, -2)
            kit.canvas.plate(window, _WINDOW)
            passed = _CLICKS * ease_out(self.show.progress(self._spin))
            with kit.canvas.clipped(inset(window, 4)):
                for number in (int(passed), int(passed) + 1):
                    place = inset(window, 8, 0).move(0, (passed - number) * _PITCH)
                    kit.canvas.text(multiplier(self._reel[number]), _FIGURE, place)
            words = kit.say("patrol.lucky" if self._is_lucky and stopped else "patrol.luck")
            above = centred((rect.centerx, rect.top - 22), rect.width, 34)
            label_row(kit, (Icon("icons/coin"), words), theme.FLOATING, above)

    def _draw_haul(self, shelf: FRect, progress: float) -> None:
        kit, panel = self.kit, shelf.inflate(40, 30).move(0, -6)
        with kit.canvas.group(panel.inflate(24, 24), overshoot(progress) if progress < 1 else 1):
            kit.canvas.plate(panel, theme.PANEL)
            if len(items := list(self.rewards.items())) <= _MOST_NAMED:
                draw_rewards(self.stage, shelf, self.rewards)
            else:
                for number, line in enumerate(stack(shelf, 2, 12, 62)):
                    draw_chips(self.stage, f"haul.{number}", line, dict(items[number::2]))
        if boost := self._haul.boost_percent:
            label = Icon(BOOST), kit.say("patrol.boosted", share=f"{boost}%")
            tag(kit, panel.midtop, label, theme.BOOST_TAG)

    def _ring(self, _scene: FRect) -> None:
        self.kit.sound.play("sleigh_bells")

    def _click(self, _scene: FRect) -> None:
        self.kit.sound.play("points")

    def _land(self, scene: FRect) -> None:
        kit, centre = self.kit, self._casing(scene).center
        kit.sound.play("lucky" if self._is_lucky else "chest")
        kit.effects.spray(SPARKLES, self._shelf(scene).center, 2)
        if self._has_coins:
            kit.effects.spray(CONFETTI if self._is_lucky else GLINTS, centre)
