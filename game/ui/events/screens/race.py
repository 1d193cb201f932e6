"""A race: a lane for each racer, and the prizes at the finish."""

from pygame import FRect, Vector2

from game.content.liveops.contests import RoundRow
from game.liveops.mechanics.contests.rivals import Standing
from game.ui.events.parts import draw_chips, draw_face, draw_medal, draw_name
from game.ui.events.screens.rounds import RoundsScreen
from game.ui.kit import theme
from game.ui.kit.drawings import painted
from game.ui.kit.layout import Cutter, centred, inset, stack
from game.ui.kit.palette import Palette
from game.ui.kit.widgets import header

_RACER = (128, 64)
_SEAT = Vector2(35, 23)


class RaceScreen(RoundsScreen):
    def draw_field(self, rect: FRect) -> None:
        inside = Cutter(rect)
        row, lineup = self.heat
        self._draw_prizes(inside.right(216, 12), row)
        # A rival at the goal got there before the player.
        ranks = sorted(lineup, key=lambda one: (-one.score, one.score >= row.goal and not one.face))
        lanes = stack(inset(inside.rest, 0, 4), len(lineup), 6, 76)
        for number, (lane, standing) in enumerate(zip(lanes, lineup, strict=True)):
            self._draw_lane(lane, number, standing, ranks.index(standing) + 1)

    def _draw_lane(self, rect: FRect, number: int, standing: Standing, place: int) -> None:
        kit, inside = self.kit, Cutter(rect)
        kit.canvas.plate(rect, theme.LANE if standing.face else theme.OWN_LANE)
        plate = inside.left(176, 4)
        kit.canvas.plate(plate, theme.CARD if standing.face else theme.OWN_CARD)
        card = Cutter(inset(plate, 6, 4).move(0, -2))
        medal = card.left(38, 4).center
        if standing.score:
            draw_medal(kit, medal, 38, place)
        draw_name(self.stage, card.top(card.rest.height / 2), standing.face, theme.CAPTION, "left")
        kit.canvas.icon(self.style.token, card.left(22, 4).center, 22)
        kit.canvas.text(str(standing.score), theme.CAPTION, card.rest, "left")
        kit.canvas.icon("icons/flag", inside.right(46).move(-4, -2).center, 50)
        self._draw_racer(inside.rest, number, standing)

    def _draw_racer(self, course: FRect, number: int, standing: Standing) -> None:
        kit, share = self.kit, self.share_of(number, standing.score)
        racer = FRect((0, 0), _RACER)
        bob = 1.2 * kit.motion.wave(0.5, number / 5)
        racer.midleft = course.x + share * (course.width - racer.width), course.centery - 5 + bob
        if share:
            wake = FRect(course.x, course.bottom - 17, racer.x + 30 - course.x, 8)
            kit.canvas.plate(wake, self.style.fill)
        colour = theme.RACERS[number % len(theme.RACERS)]
        picture = painted(self.style.picture("racer"), Palette(main=colour))
        if kit.art.drawings.has(picture):
            kit.canvas.picture(picture, racer)
        draw_face(self.stage, centred(_SEAT + racer.topleft, 48), standing.face)

    def _draw_prizes(self, rect: FRect, shown: RoundRow) -> None:
        kit, live = self.kit, self.live
        rect = inset(rect, 0, 6).move(0, 4)
        kit.canvas.plate(rect, theme.CARD)
        header(kit, rect, kit.say("event.round_of", number=shown.round, count=len(live.rounds)))
        inside = Cutter(inset(rect, 10, 12))
        inside.top(12)
        for place, prize in enumerate(shown.prizes, 1):
            line = Cutter(inside.top(56, 5))
            kit.canvas.plate(line.rest, theme.WELL)
            draw_medal(kit, line.left(52).center, 46, place)
            draw_chips(self.stage, f"place.{place}", inset(line.rest, 4, 4), prize)
        if ahead := next((row for row in live.rounds[shown.round - 1 :] if row.milestone), None):
            foot = Cutter(inside.bottom(84))
            kit.canvas.plate(foot.rest, theme.MARKED_WELL)
            caption = kit.say("event.milestone", number=ahead.round)
            kit.canvas.text(caption, theme.CAPTION, inset(foot.top(28), 6, 0))
            draw_chips(self.stage, "milestone", inset(foot.rest, 6, 3), ahead.milestone)
