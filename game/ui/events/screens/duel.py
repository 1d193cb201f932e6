"""A duel: two faces, the goal between them, and the rounds to come."""

from pygame import FRect, Vector2

from game.core.economy.rewards import total_of
from game.liveops.mechanics.contests.rivals import Standing
from game.ui.events.parts import draw_face, draw_name, draw_stop, draw_trail, goal_of
from game.ui.events.screens.rounds import RoundsScreen
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.motion import hump
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, bar, label_row, rays

_ROUNDS_SHOWN = 9
_THROW_SECONDS = 1.7


class DuelScreen(RoundsScreen):
    def draw_field(self, rect: FRect) -> None:
        kit, inside = self.kit, Cutter(rect)
        row, lineup = self.heat
        self._draw_rounds(inside.bottom(104, 8))
        middle = centred(inside.rest.center, 150, inside.rest.height)
        left = inset(inside.left(middle.left - rect.left), 10, 2)
        right = inset(inside.right(rect.right - middle.right), 10, 2)
        heads = self._draw_side(left, 0, lineup), self._draw_side(right, 1, lineup)
        zoom = 1 + 0.05 * kit.motion.wave(0.9)
        kit.canvas.icon("icons/versus", middle.move(0, -16).center, 120, zoom)
        tag(kit, middle.move(0, 62).center, [Icon("icons/flag"), str(row.goal)], theme.TIP)
        if not (kit.motion.reduced or self.is_over or self.live.lost or self.shows_a_finish):
            self._draw_throw(*heads)

    def _draw_throw(self, player: Vector2, rival: Vector2) -> None:
        throw, along = divmod(self.kit.motion.now / _THROW_SECONDS, 1)
        start, end = (rival, player) if throw % 2 else (player, rival)
        spot = start.lerp(end, along) - Vector2(0, 70 * hump(along))
        self.kit.canvas.icon(self.style.token, spot, 38, min(1, 4 * hump(along)))

    def _draw_side(self, rect: FRect, lane: int, lineup: list[Standing]) -> Vector2:
        """Returns the middle of the face."""
        kit = self.kit
        face, score = lineup[lane]
        kit.canvas.plate(rect, theme.CARD if face else theme.OWN_CARD)
        inside = Cutter(inset(rect, 16, 14).move(0, -2))
        inner_end = inside.left(156, 14) if lane else inside.right(156, 14)
        head = centred(inner_end.center, 156)
        if score >= self.heat[0].goal:
            rays(kit, head.center, 300)
        draw_face(self.stage, head, face)
        if score > lineup[1 - lane].score:
            kit.canvas.icon("icons/crown", head.move(0, -2).midtop, 52)
        draw_name(self.stage, inside.top(44), face, theme.HEADING)
        fill = self.style.fill if face else theme.BLUE_FILL
        bar(kit, inside.bottom(34, 4), self.share_of(lane, score), fill=fill)
        label_row(kit, [Icon(self.style.token), str(score)], theme.PAGE_TITLE, inside.rest, 48)
        return Vector2(head.center)

    def _draw_rounds(self, rect: FRect) -> None:
        kit, live = self.kit, self.live
        won = len(live.progress.places)
        first = max(0, min(won - 2, len(live.rounds) - _ROUNDS_SHOWN))
        rounds = live.rounds[first : first + _ROUNDS_SHOWN]
        places = centred_row(Cutter(rect).top(88), len(rounds), 104, 8)
        draw_trail(kit, places, won - first)
        for place, row in zip(places, rounds, strict=True):
            key = f"round.{row.round}"
            goal = goal_of(row.round, won, live.is_unclaimed(key))
            stop = centred(place.center, 90 if row.milestone else 74)
            draw_stop(self.stage, key, stop, total_of((row.milestone, row.first)), goal, self.claim)
            plate = theme.BOOST_TAG if row.milestone else theme.TIP
            tag(kit, place.move(0, 2).midbottom, str(row.round), plate)
