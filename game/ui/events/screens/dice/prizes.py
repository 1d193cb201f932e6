"""One group of prizes beside a bar that rises past them, under a button for each group."""

from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.base.units import ceil_div
from game.content.liveops.tracks import StageRow
from game.liveops.mechanics.dice import Dice
from game.liveops.stages import stage_key
from game.ui.events.parts import CARDS, Goal, draw_chips, goal_of
from game.ui.events.screen import EventScreen
from game.ui.events.screens.dice import look
from game.ui.events.screens.dice.throw import Standing
from game.ui.events.style import CLAIM_TAG
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, inset, stack
from game.ui.kit.widgets import Icon, button, label_row

_MOST_BUTTONS = 7
_TALLEST_CARD = 76
_TWO_LINES = 48
"""The least height of a card that has its prize's name too."""


class Prizes:
    def __init__(self, screen: EventScreen[Dice]) -> None:
        self._screen, self._kit = screen, screen.kit
        self.marker = Vector2()
        """The top of the bar's filling, which points fly to."""
        self._chosen: int | None = None
        self._group = 0
        self._climbed: float | None = None

    @property
    def _size(self) -> int:
        return self._screen.live.rules.stages_in_a_group

    @property
    def _groups(self) -> int:
        return ceil_div(len(self._screen.live.stages.rows), self._size)

    def follow_the_player(self) -> None:
        self._chosen = None

    def leaf(self, steps: int) -> None:
        self._choose(self._group + steps)

    def draw(self, rect: FRect, standing: Standing) -> None:
        inside, climbed = Cutter(rect), self._climb(standing)
        present = min(int(climbed) // self._size, self._groups - 1)
        self._group = present if self._chosen is None else self._chosen
        self._kit.controls.add(Control("prizes", rect, on_step=lambda steps: self.leaf(-steps)))
        self._draw_groups(inside.top(40, 8), standing)
        if rows := self._rows_of(self._group):
            bar = inside.left(34, 4)
            places = stack(inside.rest, len(rows), 3, _TALLEST_CARD)
            for place, row in zip(reversed(places), rows, strict=True):
                self._draw_prize(place, row, standing)
            track = FRect(bar.centerx - 11, places[0].top, 22, places[-1].bottom - places[0].top)
            self._draw_bar(track, (climbed - self._group * self._size) / len(rows))

    def _choose(self, group: int) -> None:
        self._chosen = max(0, min(group, self._groups - 1))

    def _rows_of(self, group: int) -> list[StageRow]:
        return self._screen.live.stages.rows[group * self._size :][: self._size]

    def _climb(self, standing: Standing) -> float:
        """In stages. It trails the truth, so that the bar is seen to rise."""
        rows, goal = self._screen.live.stages.rows, float(standing.reached)
        if standing.reached < len(rows):
            goal += standing.points / rows[standing.reached].points
        before = goal if self._climbed is None else self._climbed
        self._climbed = self._kit.motion.approach(before, goal, 5)
        return self._climbed

    def _draw_groups(self, rect: FRect, standing: Standing) -> None:
        kit, count = self._kit, min(self._groups, _MOST_BUTTONS)
        first = max(0, min(self._group - count // 2, self._groups - count))
        for group, place in enumerate(centred_row(rect, count, 60, 3), first):
            rows, name = self._rows_of(group), f"group.{group + 1}"
            style = theme.BLUE if group == self._group else theme.CREAM
            tooltip = kit.say("dice.group", first=rows[0].stage, last=rows[-1].stage)
            choose = partial(self._choose, group)
            button(kit, name, place, str(group + 1), choose, style, tooltip=tooltip, icon_size=1)
            corner = place.right - 7, place.top + 4
            if any(stage_key(row) in standing.unclaimed for row in rows):
                kit.canvas.icon("icons/gift", corner, 24)
            elif rows[-1].stage <= standing.reached:
                kit.canvas.icon("icons/tick", corner, 20)

    def _draw_bar(self, track: FRect, share: float) -> None:
        canvas, filled = self._kit.canvas, inset(track, 3)
        canvas.plate(track, theme.TRACK)
        self.marker = Vector2(filled.midbottom).lerp(filled.midtop, clamp(share, 0, 1))
        if share > 0:
            height = max(filled.width, filled.bottom - self.marker.y)
            canvas.plate(Cutter(filled).bottom(height), look.RISING_FILL)
        if 0 <= share < 1:
            canvas.icon(self._screen.style.token, self.marker, 42)

    def _draw_prize(self, rect: FRect, row: StageRow, standing: Standing) -> None:
        screen, kit, key = self._screen, self._kit, stage_key(row)
        goal = goal_of(row.stage, standing.reached, key in standing.unclaimed)
        kit.canvas.plate(rect, CARDS[goal])
        inside = Cutter(inset(rect, 8, 2).move(0, -2))
        picture = inside.left(inside.rest.height * min(2, max(1, len(row.rewards))), 6)
        draw_chips(screen.stage, f"{key}.holds", picture, row.rewards)
        if not row.rewards:
            kit.canvas.icon("icons/prize2", picture.center, picture.height)
        if goal is not Goal.TAKEN and row is self._rows_of(self._group)[-1]:
            kit.canvas.icon("icons/crown", rect.move(-12, 8).topright, 30)
        if rect.height >= _TWO_LINES:
            self._draw_name(inside.top(inside.rest.height * 0.46).move(0, 2), row)
        self._draw_state(inside.rest, row, goal, standing)
        if goal is Goal.READY:
            claim, tooltip = partial(screen.claim, key), screen.stage.describe(row.rewards)
            kit.controls.add(Control(key, rect, claim, tooltip))

    def _draw_name(self, rect: FRect, row: StageRow) -> None:
        kit, style = self._kit, theme.CAPTION
        names = kit.say.listed(map(self._screen.stage.name_of, row.rewards))
        words = kit.canvas.elided(names or kit.say("event.surprise"), style, rect.width)
        kit.canvas.text(words, style, rect)

    def _draw_state(self, rect: FRect, row: StageRow, goal: Goal, standing: Standing) -> None:
        kit, style = self._kit, self._screen.style
        if goal is Goal.READY:
            pill = centred(rect.center, 120, 22).move(0, kit.motion.wave(0.9))
            kit.canvas.plate(pill, CLAIM_TAG)
            kit.canvas.text(kit.say("event.claim"), theme.ON_BADGE, pill)
        elif goal is Goal.TAKEN:
            label_row(kit, [Icon("icons/tick"), kit.say("dice.claimed")], theme.SMALL_LABEL, rect)
        else:
            need = f"{standing.points} / {row.points}" if goal is Goal.NEXT else f"+{row.points}"
            label_row(kit, [Icon(style.token), need], theme.LABEL, rect, 22)
