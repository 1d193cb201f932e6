"""An escape: the choice of difficulty, then a crowd at the door of each chamber."""

from functools import partial

from pygame import FRect

from game.content.economy import Rewards
from game.content.liveops.contests import ChamberRow, Difficulty
from game.core.activities.state import Status
from game.liveops.mechanics.contests.escape import Escape
from game.ui.events.fittings import draw_showcase
from game.ui.events.parts import draw_chips, draw_face, draw_stop, draw_trail, goal_of, own_picture
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, bar, button, header, label_row

_CROWD = 9


class EscapeScreen(EventScreen[Escape]):
    @property
    def remark(self) -> str:
        live = self.live
        if live.run.status is Status.SIGNUP:
            left = live.run.ends_at and live.run.ends_at - live.now
            if left and left < live.stage_time:
                return self.kit.say("event.short_of_time", time=countdown(left))
            return self.kit.say("event.timed_out" if live.progress.attempts else "event.choose")
        if live.complete:
            return super().remark
        return self.kit.say("event.chamber", number=live.chamber.stage, count=len(live.route))

    @property
    def next_prize(self) -> Rewards:
        return {} if self.live.complete or self._is_choosing else self.live.chamber.rewards

    @property
    def _is_choosing(self) -> bool:
        return self.live.run.status is Status.SIGNUP and not self.live.progress.cleared

    def draw_action(self, rect: FRect) -> None:
        if self.live.run.status is not Status.SIGNUP:
            super().draw_action(rect)
        elif not self._is_choosing:
            self.draw_retry(rect)

    def draw_field(self, rect: FRect) -> None:
        if self._is_choosing:
            places = centred_row(inset(rect, 0, 8).move(0, 6), len(self.live.routes), 300, 36)
            for place, (difficulty, route) in zip(places, self.live.routes.items(), strict=True):
                self._draw_choice(place, difficulty, route)
        else:
            inside = Cutter(rect)
            self._draw_route(inside.bottom(116, 10))
            self._draw_door(inside.rest)

    def _draw_choice(self, rect: FRect, difficulty: Difficulty, route: list[ChamberRow]) -> None:
        kit = self.kit
        kit.canvas.plate(rect, theme.CARD)
        inside = Cutter(inset(rect, 9).move(0, -1))
        start = inset(inside.bottom(54, 4), 40, 2)
        join = partial(self.join, difficulty)
        button(kit, f"join.{difficulty}", start, kit.say("event.start"), join)
        prize = Cutter(inside.bottom(54, 4))
        kit.canvas.plate(prize.rest, theme.WELL)
        caption = inset(prize.left(84), 4, 0)
        kit.canvas.paragraph(kit.say("event.last_prize"), theme.SMALL_CAPTION, caption)
        draw_chips(self.stage, f"prize.{difficulty}", inset(prize.rest, 4), route[-1].rewards)
        goals = kit.say("event.goals", least=route[0].goal, most=route[-1].goal)
        label_row(kit, [Icon(self.style.token), goals], theme.CAPTION, inside.bottom(30, 2), 26)
        part = f"level{list(Difficulty).index(difficulty) + 1}"
        draw_showcase(
            kit, inside.rest, self.style, own_picture(kit, self.style, part, self.style.icon)
        )
        header(kit, rect, kit.say(f"difficulty.{difficulty}"))

    def _draw_door(self, rect: FRect) -> None:
        kit, live = self.kit, self.live
        inside = Cutter(inset(rect, 36, 6))
        door = inside.right(130, 10)
        kit.canvas.icon("icons/door", door.move(0, 24).center, 150, 1 + 0.02 * kit.motion.wave(2))
        self._draw_time_and_places(inside.top(44))
        share = 1 if live.complete else live.progress.points / live.chamber.goal
        road = inset(inside.bottom(22), 30, 0)
        kit.canvas.plate(road.inflate(14, 14), theme.LANE)
        bar(kit, road, share, fill=theme.GOLD_FILL)
        self._draw_crowd(road)
        head = centred((road.x + road.width * share, road.top - 34), 84)
        draw_face(self.stage, head, None)
        tag(kit, head.midtop, kit.say("event.you"), theme.BOOST_TAG)

    def _draw_time_and_places(self, rect: FRect) -> None:
        kit, live, strip = self.kit, self.live, Cutter(rect)
        deadline = live.deadline and live.next_moment
        if deadline is not None and not self.is_over:
            label = Icon("icons/hourglass"), countdown(deadline - live.now)
            label_row(kit, label, theme.SLOGAN, strip.left(170), 40)
        if live.complete:
            words = kit.say("event.escaped")
        else:
            taken, total = live.places_taken, live.chamber.winners
            words = kit.say("event.places_left", count=taken, total=total)
        kit.canvas.text(words, theme.ON_PICTURE, strip.rest, "right")

    def _draw_crowd(self, road: FRect) -> None:
        live = self.live
        count = min(_CROWD, live.chamber.winners - 1)
        crowd = self.stage.recall(live.id, partial(live.crowd, count))
        elapsed = 1 - (live.deadline - live.now) / live.stage_time if live.deadline else 0
        for number, face in enumerate(crowd):
            along = min(1, 0.1 + 0.04 * number + elapsed * (0.25 + 0.35 * number / len(crowd)))
            bob = 2 * self.kit.motion.wave(0.7, number / 3)
            centre = road.x + road.width * along, road.top - 62 + 30 * (number % 2) + bob
            draw_face(self.stage, centred(centre, 62), face)

    def _draw_route(self, rect: FRect) -> None:
        kit, live, cleared = self.kit, self.live, self.live.progress.cleared
        places = split(Cutter(rect).top(92), len(live.route), 4)
        draw_trail(kit, places, cleared)
        for place, chamber in zip(places, live.route, strict=True):
            key = f"stage.{chamber.stage}"
            goal = goal_of(chamber.stage, cleared, live.is_unclaimed(key))
            stop = centred(place.center, min(84, place.width))
            draw_stop(self.stage, key, stop, chamber.rewards, goal, partial(self.claim, key))
            label = Icon(self.style.token), str(chamber.goal)
            tag(kit, place.move(0, 2).midbottom, label, theme.TIP)
