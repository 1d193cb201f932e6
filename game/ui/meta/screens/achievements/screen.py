"""The hall of medals."""

from pygame import FRect

from game.base.refusal import Refusal
from game.content.dialogue import Mood
from game.core.event import Event
from game.meta.achievements import ClaimAchievement
from game.meta.events import AchievementsPaid
from game.ui.events.parts import draw_chips, draw_pill, play_button
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.effects import SPARKLES
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.motion import Tween, hump
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, Scroller
from game.ui.meta.parts import command_button
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.achievements.medal import LOWEST, draw_medal_card, medals
from game.ui.meta.screens.tasks import card_places
from game.ui.pictures import portrait
from game.ui.stage import Stage

_HOST = "wen"
_COLUMNS = 4
_SWELL = 0.45


class AchievementsScreen(RoomScreen):
    room, livery = Room.ACHIEVEMENTS, Livery("#3c58b8")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._scroller = Scroller(self.kit, "medals")
        self._swells: dict[str, Tween] = {}

    def accept(self) -> None:
        self.attempt_or_close(ClaimAchievement())

    def show(self, event: Event) -> None:
        super().show(event)
        if not isinstance(event, AchievementsPaid):
            return
        kit = self.kit
        self.pause_input()
        for medal in self.stage.ask(medals):
            if any(row.id in event.achievements for row in medal.chain):
                self._swells[medal.name] = kit.motion.tween(_SWELL)
                if card := kit.controls.shown.get(f"medal.{medal.name}"):
                    kit.effects.spray(SPARKLES, card.rect.move(52, -10).midleft)
                if medal.is_finished:
                    kit.sound.play("victory")

    def draw_foot(self, rect: FRect) -> None:
        if shown := self.stage.ask(medals):
            kit, foot = self.kit, Cutter(rect)
            stars, tiers = sum(one.stars for one in shown), sum(len(one.chain) for one in shown)
            words = kit.say("achievement.stars", have=stars, total=tiers)
            draw_pill(kit, foot.left(206), "icons/star", words)
            gold = sum(one.is_finished for one in shown)
            words = kit.say("achievement.gold", have=gold, total=len(shown))
            draw_pill(kit, foot.right(206), "icons/medal1", words)

    def draw_field(self, rect: FRect) -> None:
        stage, inside, shown = self.stage, Cutter(rect), self.stage.ask(medals)
        if self.barred or not shown:
            self.draw_vacant(rect, "achievement.none")
            return
        self._draw_strip(inside.top(54, 8), is_over=all(one.is_finished for one in shown))
        with card_places(self._scroller, inside.rest, len(shown), _COLUMNS, LOWEST) as places:
            for index, place in places.items():
                swell = self._swells.get(shown[index].name)
                zoom = 1 + 0.4 * hump(swell.progress) if swell else 1
                draw_medal_card(stage, place, shown[index], zoom)

    def _draw_strip(self, rect: FRect, *, is_over: bool) -> None:
        stage, kit, inside = self.stage, self.kit, Cutter(rect)
        plan, place = stage.preview(ClaimAchievement()), inset(inside.right(200, 10), 0, 1)
        kit.canvas.plate(inside.rest, theme.CARD)
        card = Cutter(inset(inside.rest, 8, 4).move(0, -2))
        if isinstance(plan, Refusal):
            play_button(stage, place)
            face, key = portrait(_HOST), "achievement.all_done" if is_over else "achievement.how"
        else:
            label = Icon("icons/gift"), kit.say("room.claim_all")
            command_button(stage, "claim", place, label, ClaimAchievement(), beckons=True)
            draw_chips(stage, "due", card.right(min(5, len(plan.rewards)) * 48, 8), plan.rewards)
            face, key = portrait(_HOST, Mood.HAPPY), "achievement.ready"
        speech(kit, card.rest, face, kit.say(key), theme.BODY)
