"""A task list, with a tab for each day if its groups open by the day."""

from functools import partial
from itertools import accumulate

from pygame import FRect

from game.content.economy import Rewards
from game.liveops.mechanics.tasks import Task, TaskList
from game.liveops.run_context import GRAND_PRIZE
from game.liveops.stages import stage_key
from game.ui.events.how_to import DEED_PICTURES
from game.ui.events.parts import CARDS, Goal, draw_chips, goal_of, task_in_words
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, stack
from game.ui.kit.widgets import Icon, Label, Scroller, badge, bar, button, header, label_row
from game.ui.stage import Stage

_ROW_HEIGHT = 58
_GAP = 6
_PITCH = _ROW_HEIGHT + _GAP
_MILESTONE_WELLS = {Goal.READY: theme.GOOD_WELL, Goal.NEXT: theme.MARKED_WELL}


class TasksScreen(EventScreen[TaskList]):
    def __init__(self, stage: Stage, live: TaskList) -> None:
        super().__init__(stage, live)
        self._days = sorted({task.group.day for task in live.tasks})
        waiting = [task for task in live.tasks if live.is_unclaimed(task.key)]
        opened = [day for day in self._days if day <= live.day] or self._days
        self._day = waiting[0].group.day if waiting else opened[-1]
        self._scroller = Scroller(self.kit, "tasks")
        if len(self._days) == 1:
            taken = sum(self._goal(task) is Goal.TAKEN for task in live.tasks)
            self._scroller.reveal(0, (taken + 4) * _PITCH, 5 * _PITCH)

    @property
    def next_prize(self) -> Rewards:
        live = self.live
        if live.stages.rows:
            return live.stages.next.rewards if live.stages.next else {}
        waiting = [task.row.rewards for task in live.waiting_tasks()]
        return next(filter(None, waiting), live.row.grand_prize if waiting else {})

    def draw_field(self, rect: FRect) -> None:
        inside, tasks = Cutter(rect), self._tasks_on(self._day)
        if len(self._days) > 1:
            self._draw_days(inside.left(124, 12))
        if self.live.stages.rows:
            self._draw_milestones(inside.right(236, 16))
        elif self.live.row.grand_prize:
            self._draw_grand_prize(inside.right(236, 16))
        height = max(_ROW_HEIGHT, min(130, (rect.height + _GAP) / len(tasks) - _GAP))
        length = max(rect.height, len(tasks) * (height + _GAP) - _GAP)
        opened = self.live.open_tasks()
        with self._scroller.view(inside.rest, length) as top:
            whole = FRect(inside.rest.x, top, inside.rest.width, length)
            for place, task in zip(stack(whole, len(tasks), _GAP, height), tasks, strict=True):
                self._draw_task(place, task, task in opened)

    def _tasks_on(self, day: int) -> list[Task]:
        return [task for task in self.live.tasks if task.group.day == day]

    def _goal(self, task: Task) -> Goal:
        if self.live.is_unclaimed(task.key):
            return Goal.READY
        return Goal.TAKEN if self.live.is_done(task) else Goal.AHEAD

    def _draw_days(self, rect: FRect) -> None:
        kit = self.kit
        for place, day in zip(stack(rect, len(self._days), 4), self._days, strict=True):
            goals = [self._goal(task) for task in self._tasks_on(day)]
            label: list[str | Icon] = [kit.say("event.day", number=day)]
            if day > self.live.day:
                label.insert(0, Icon("icons/lock"))
            elif set(goals) == {Goal.TAKEN}:
                label.insert(0, Icon("icons/tick"))
            look = theme.BLUE if day == self._day else theme.CREAM
            button(kit, f"day.{day}", place, label, partial(setattr, self, "_day", day), look)
            if ready := goals.count(Goal.READY):
                badge(kit, (place.right - 4, place.top + 8), str(ready))

    def _draw_task(self, rect: FRect, task: Task, is_open: bool) -> None:
        kit, row = self.kit, task.row
        goal, count = self._goal(task), self.live.count(task)
        kit.canvas.plate(rect, CARDS[goal] if is_open else theme.SPENT_CARD)
        inside = Cutter(inset(rect, 10, 5).move(0, -2))
        side = min(inside.rest.height, 84)
        tint = None if is_open else theme.LOCKED
        kit.canvas.icon(DEED_PICTURES[row.deed], inside.left(side, 10).center, side, tint=tint)
        end = centred(inside.right(104, 8).center, 104, 42)
        if goal is Goal.READY:
            button(kit, task.key, end, kit.say("event.claim"), partial(self.claim, task.key))
        elif goal is Goal.TAKEN or not is_open:
            kit.canvas.icon("icons/tick" if is_open else "icons/lock", end.center, 36)
        else:
            kit.canvas.text(f"{count} / {row.amount}", theme.LABEL, end)
        if row.rewards:
            place = centred(inside.right(56, 4).center, 56, 44)
            draw_chips(self.stage, f"{task.key}.prize", place, row.rewards)
        if row.points and self.live.stages.rows:
            points = Icon(self.style.token), str(row.points)
            label_row(kit, points, theme.CAPTION, inside.right(62, 8), 28)
        middle = Cutter(centred(inside.rest.center, inside.rest.width, min(inside.rest.height, 64)))
        track = middle.bottom(middle.rest.height * 0.32, 1)
        bar(kit, track, count / row.amount, fill=self.style.fill)
        words = task_in_words(kit, row.deed, row.amount)
        kit.canvas.text(words, theme.LABEL, middle.rest, "left")

    def _draw_milestones(self, rect: FRect) -> None:
        kit, live, stages = self.kit, self.live, self.live.stages
        kit.canvas.plate(rect, theme.CARD)
        totals = list(accumulate(row.points for row in stages.rows))
        count = len(totals) + bool(live.row.grand_prize)
        lines = stack(inset(rect, 8, 8).move(0, -2), count, 3, 64)
        for line, row, total in zip(lines, stages.rows, totals, strict=False):
            label = Icon(self.style.token), str(total)
            self._draw_milestone(line, stage_key(row), row.stage, label, row.rewards)
        if live.row.grand_prize:
            label = Icon("icons/crown"), kit.say("event.all")
            self._draw_milestone(lines[-1], GRAND_PRIZE, len(totals), label, live.row.grand_prize)

    def _draw_milestone(
        self, rect: FRect, key: str, number: int, label: Label, rewards: Rewards
    ) -> None:
        kit, inside = self.kit, Cutter(inset(rect, 6, 3))
        goal = goal_of(number, self.live.progress.climb.reached, self.live.is_unclaimed(key))
        kit.canvas.plate(rect, _MILESTONE_WELLS.get(goal, theme.WELL))
        shown = [Icon("icons/tick")] if goal is Goal.TAKEN else label
        label_row(kit, shown, theme.CAPTION, inside.left(72, 4), 30)
        draw_chips(self.stage, key, inside.rest, rewards)

    def _draw_grand_prize(self, rect: FRect) -> None:
        kit, live = self.kit, self.live
        rect = inset(rect, 0, 8).move(0, 6)
        goal = goal_of(1, live.complete, live.is_unclaimed(GRAND_PRIZE))
        kit.canvas.plate(rect, CARDS[goal])
        header(kit, rect, kit.say("event.grand_prize"))
        inside = Cutter(inset(rect, 14, 22))
        kit.canvas.paragraph(kit.say("event.finish_all"), theme.BODY, inside.bottom(46))
        draw_chips(self.stage, GRAND_PRIZE, inside.bottom(64, 4), live.row.grand_prize)
        kit.canvas.icon("icons/prize3", inside.rest.center, 120, 1 + 0.03 * kit.motion.wave(1.6))
