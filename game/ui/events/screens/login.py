"""A house front with a window for each day."""

from functools import partial

from pygame import FRect

from game.base.units import DAY, Millis, ceil_div
from game.content.economy import Rewards
from game.content.liveops.tracks import StageRow
from game.liveops.mechanics.tracks.login import Login
from game.liveops.stages import stage_key
from game.ui.events.parts import Goal, goal_of
from game.ui.events.screen import EventScreen
from game.ui.events.screens.login_windows import GRAND, HEIGHT, PLAIN, Window, draw_window
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import SPARKLES
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred, inset, split, stack
from game.ui.kit.motion import Tween, ease_in_out
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, Scroller, label_row
from game.ui.stage import Stage

_HOUSE = "events/login/house"
_WEEK = 7
_FLOOR = HEIGHT + 4
_GRAND_WIDTH = 164
_SWING_SECONDS = 0.7
_SWING_DELAY = 0.4


class LoginScreen(EventScreen[Login]):
    def __init__(self, stage: Stage, live: Login) -> None:
        super().__init__(stage, live)
        self._swings: dict[str, Tween] = {}
        self._scroller = Scroller(self.kit, "floors")
        floor = min(live.progress.climb.reached, len(live.stages.rows)) // _WEEK
        self._scroller.reveal(0, (floor + 1) * _FLOOR, 3 * _FLOOR)

    @property
    def remark(self) -> str:
        is_news = self.due and not self.live.complete
        return self.kit.say("pass.login.ready") if is_news else super().remark

    @property
    def next_prize(self) -> Rewards:
        return self.live.stages.next.rewards if self.live.stages.next else {}

    @property
    def next_opening(self) -> Millis | None:
        """For a player who comes every day. None if no window can open before the end."""
        live, gauge = self.live, self.live.gauge
        if gauge is None:
            return None
        opening = live.state.next_midnight + max(0, gauge.need - gauge.have - 1) * DAY
        return opening if live.run.ends_at is None or opening < live.run.ends_at else None

    def draw_gauge(self, rect: FRect) -> None:
        kit, (have, need) = self.kit, self.live.completion
        label = Icon(self.style.token), kit.say("pass.login.count", count=have, total=need)
        label_row(kit, label, theme.HEADING, rect, 52)

    def draw_field(self, rect: FRect) -> None:
        self.kit.canvas.picture(_HOUSE, rect)
        self._draw_sign(FRect(rect.right - 158, rect.top + 50, 132, 116))
        wall = FRect(rect.x + 24, rect.y + 35, 840, 4 * _FLOOR)
        rows = self.live.stages.rows
        floors = ceil_div(len(rows), _WEEK)
        height = max(wall.height, floors * _FLOOR)
        with self._scroller.view(wall, height) as top:
            whole = FRect(wall.x, top, wall.width, height)
            for number, floor in enumerate(stack(whole, floors, 0)):
                if floor.colliderect(wall):
                    self._draw_floor(floor, rows[number * _WEEK :][:_WEEK])

    def _draw_floor(self, rect: FRect, rows: list[StageRow]) -> None:
        inside = Cutter(centred(rect.center, rect.width, HEIGHT))
        grand = inside.right(_GRAND_WIDTH)
        for place, row in zip([*split(inside.rest, _WEEK - 1, 0), grand], rows, strict=False):
            self._draw_day(place, row, is_grand=place is grand)

    def _draw_day(self, rect: FRect, row: StageRow, *, is_grand: bool) -> None:
        kit, live, key = self.kit, self.live, stage_key(row)
        goal = goal_of(row.stage, live.progress.climb.reached, live.is_unclaimed(key))
        won = (prize.rewards for prize in live.run.unclaimed if prize.key == key)
        rewards, joinery = next(won, row.rewards), GRAND if is_grand else PLAIN
        swing = self._swing(key, rect) if goal is Goal.READY else goal is Goal.TAKEN
        draw_window(self.stage, rect, Window(key, joinery, rewards, goal, swing))
        corner = rect.centerx - joinery.width / 2 + 6, rect.top + 9
        tag(kit, corner, str(row.stage), theme.BADGE if goal is Goal.READY else theme.LEVEL_TAG)
        if is_grand:
            kit.canvas.icon("icons/crown", (rect.centerx + joinery.width / 2 - 6, rect.top + 7), 28)
        contents = self.stage.describe(rewards) or kit.say("event.surprise")
        tooltip = f"{kit.say('event.day', number=row.stage)}\n{contents}"
        claim = partial(self.claim, key) if goal is Goal.READY else None
        kit.controls.add(Control(key, rect, claim, tooltip))

    def _swing(self, key: str, rect: FRect) -> float:
        """The shutters open when their prize is first seen, which may be at midnight."""
        motion = self.kit.motion
        if key not in self._swings:
            self._swings[key] = motion.tween(_SWING_SECONDS, ease_in_out, _SWING_DELAY)
            motion.after(_SWING_DELAY + _SWING_SECONDS / 2, partial(self._greet, rect))
        return self._swings[key].value

    def _greet(self, rect: FRect) -> None:
        if self.stage.scenes.top is self:
            self.kit.sound.play("unlock")
            self.kit.effects.spray(SPARKLES, rect.center)

    def _draw_sign(self, rect: FRect) -> None:
        kit, inside = self.kit, Cutter(inset(rect, 8).move(0, -2))
        kit.canvas.plate(rect, theme.CARD)
        kit.canvas.icon("icons/sun", inside.top(46).center, 48)
        if (opening := self.next_opening) is None:
            key = "pass.login.all" if self.live.complete else "pass.login.no_more"
            kit.canvas.paragraph(kit.say(key), theme.CAPTION, inside.rest)
        else:
            kit.canvas.text(kit.say("pass.login.next"), theme.CAPTION, inside.top(24))
            kit.canvas.text(time_left(kit.say, opening - self.live.now), theme.HEADING, inside.rest)
