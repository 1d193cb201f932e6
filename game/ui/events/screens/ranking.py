"""A tournament: the podium, and the whole table beside it."""

from pygame import FRect, Vector2

from game.content.economy import Rewards
from game.liveops.mechanics.contests.ranking import Ranking
from game.liveops.mechanics.contests.rivals import Standing
from game.ui.events.parts import draw_chips, draw_face, draw_medal, draw_name
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.kit import ordinal
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, Scroller, label_row
from game.ui.pictures import PODIUM
from game.ui.stage import Stage

_PODIUM = (420, 170)
_STEPS = ((210, 10), (72, 50), (348, 76))
"""The middle of each step's top, from the first place down."""
_ROW_HEIGHT = 50
_PITCH = _ROW_HEIGHT + 4


class RankingScreen(EventScreen[Ranking]):
    prize_caption = "event.prize_so_far"

    def __init__(self, stage: Stage, live: Ranking) -> None:
        super().__init__(stage, live)
        self._scroller = Scroller(self.kit, "table")
        self._scroller.reveal(0, (live.place + 2) * _PITCH, 6 * _PITCH)
        if live.final_place and live.run.unclaimed:
            self.kit.sound.play("victory")

    @property
    def remark(self) -> str:
        if not self.live.progress.heat.points:
            return super().remark
        count = len(self.live.rivals) + 1
        return self.kit.say("event.standing", place=self._place_in_words, count=count)

    @property
    def last_words(self) -> str:
        return self.kit.say("event.final_place", place=self._place_in_words)

    @property
    def next_prize(self) -> Rewards:
        return self.live.prize_for(self.live.place) if self.live.progress.heat.points else {}

    @property
    def _place_in_words(self) -> str:
        return ordinal(self.kit.say, self.live.place)

    def draw_field(self, rect: FRect) -> None:
        inside = Cutter(rect)
        standings = self.stage.recall(self.live.id, self.live.standings)
        self._draw_podium(inside.left(_PODIUM[0] + 20, 10), standings)
        table = inset(inside.rest, 8, 4)
        with self._scroller.view(table, len(standings) * _PITCH) as top:
            for place, standing in enumerate(standings, 1):
                row = FRect(table.x, top + (place - 1) * _PITCH, table.width, _ROW_HEIGHT)
                if row.colliderect(table.inflate(0, 20)):
                    self._draw_row(row, place, standing)

    def _draw_podium(self, rect: FRect, standings: list[Standing]) -> None:
        kit, podium = self.kit, FRect((0, 0), _PODIUM)
        podium.midbottom = rect.midbottom
        kit.canvas.picture(PODIUM, podium)
        for place, ((face, score), step) in enumerate(zip(standings, _STEPS, strict=False), 1):
            foot = Vector2(podium.topleft) + step
            bob = 2 * kit.motion.wave(1.8, place / 3)
            head = centred(foot + Vector2(0, -46 - bob), 104 if place == 1 else 92)
            draw_face(self.stage, head, face)
            if place == 1:
                kit.canvas.icon("icons/crown", head.move(0, -10).midtop, 52)
            draw_medal(kit, (head.right - 8, head.bottom - 18), 44, place)
            draw_name(self.stage, centred(foot + Vector2(0, 33), 124, 22), face, theme.AMOUNT)
            label = Icon(self.style.token), str(score)
            label_row(kit, label, theme.AMOUNT, centred(foot + Vector2(0, 55), 120, 22))

    def _draw_row(self, rect: FRect, place: int, standing: Standing) -> None:
        kit, inside = self.kit, Cutter(inset(rect, 8, 3).move(0, -2))
        kit.canvas.plate(rect, theme.CARD if standing.face else theme.OWN_CARD)
        draw_medal(kit, inside.left(42, 4).center, 42, place)
        draw_face(self.stage, inside.left(inside.rest.height, 8), standing.face)
        prize = self.live.prize_for(place)
        draw_chips(self.stage, f"place.{place}", inset(inside.right(130, 4), 0, 2), prize)
        score = Cutter(inside.right(104, 4))
        kit.canvas.icon(self.style.token, score.left(30, 4).center, 30)
        kit.canvas.text(str(standing.score), theme.LABEL, score.rest, "left")
        draw_name(self.stage, inside.rest, standing.face, theme.LABEL, "left")
