"""The tasks of a pass, which pay their points again and again."""

from pygame import FRect

from game.base.units import ceil_div
from game.content.liveops.activities import Deed
from game.content.liveops.passes import PassTaskRow
from game.liveops.mechanics.passes import Pass
from game.ui.events.how_to import DEED_PICTURES
from game.ui.events.parts import task_in_words
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes import look
from game.ui.events.screens.passes.goods import times
from game.ui.kit import theme
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, inset, split, stack
from game.ui.kit.widgets import Icon, Scroller, bar, label_row, slot

_ROW_HEIGHT = 79
_GAP = 7


class Chores:
    def __init__(self, screen: EventScreen[Pass]) -> None:
        self._screen, self._kit = screen, screen.kit
        self._scroller = Scroller(self._kit, "pass.tasks")

    def draw(self, rect: FRect) -> None:
        tasks = list(self._screen.live.tasks.values())
        lines = ceil_div(len(tasks) + 1, 2)
        length = lines * (_ROW_HEIGHT + _GAP) - _GAP
        with self._scroller.view(rect, length) as top:
            whole = FRect(rect.x, top, rect.width, length)
            places = [half for line in stack(whole, lines, _GAP) for half in split(line, 2, 10)]
            for place, task in zip(places, tasks, strict=False):
                self._draw_task(place, task)
            self._draw_note(places[len(tasks)])

    def _draw_task(self, rect: FRect, task: PassTaskRow) -> None:
        kit, live = self._kit, self._screen.live
        kit.canvas.plate(rect, theme.CARD)
        inside = Cutter(inset(rect, 10, 9).move(0, -2))
        slot(kit, inside.left(inside.rest.height, 12), DEED_PICTURES[task.deed])
        self._draw_points(inset(inside.right(104, 12), 0, 7), task)
        words = task_in_words(kit, task.deed, task.amount)
        kit.canvas.text(words, theme.LABEL, inside.top(32), "left")
        track = inside.top(24)
        if task.deed is Deed.VISITS and task.amount == 1 and not live.awaits_a_visit:
            wait = time_left(kit.say, live.state.next_midnight - live.state.now)
            bar(kit, track, 1, kit.say("pass.again_in", time=wait))
            kit.canvas.icon("icons/tick", track.move(6, 0).midleft, 30)
        else:
            count = live.progress.counts.get(task.deed, 0)
            bar(kit, track, count / task.amount, f"{count} / {task.amount}", theme.GOLD_FILL)

    def _draw_points(self, rect: FRect, task: PassTaskRow) -> None:
        points = self._screen.live.lanes.boosted(task.points)
        is_boosted = points > task.points
        self._kit.canvas.plate(rect, theme.GEM_WELL if is_boosted else theme.MARKED_WELL)
        label = Icon(self._screen.style.token), f"+{points}"
        label_row(self._kit, label, theme.LABEL, inset(rect, 6, 0), 34)

    def _draw_note(self, rect: FRect) -> None:
        kit, tier = self._kit, self._screen.live.lanes.tier
        words = kit.say("pass.repeats")
        if tier and tier.points_percent != 100:
            words += "\n" + kit.say("pass.boosted", times=times(tier.points_percent))
        kit.canvas.plate(rect, look.RAIL)
        inside = Cutter(inset(rect, 12, 6))
        kit.canvas.icon("icons/refresh", inside.left(58, 12).center, 46)
        kit.canvas.paragraph(words, theme.ON_DARK, inside.rest, "left")
