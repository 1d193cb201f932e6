"""A task list, with a tab for each day if its groups open by the day."""

from functools import partial

from pygame import FRect

from game.content.economy import Rewards
from game.liveops.mechanics.tasks import Task, TaskList
from game.ui.events.parts import Goal
from game.ui.events.screen import EventScreen
from game.ui.events.screens.tasks.prizes import draw_grand_prize, draw_milestones
from game.ui.events.screens.tasks.task import draw_task_card, draw_task_row, goal_of_task
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred_row, inset, stack
from game.ui.kit.widgets import Icon, Scroller, badge, button
from game.ui.stage import Stage

_PITCH = 64
_GAP = 6
_MOST_CARDS = 3


class TasksScreen(EventScreen[TaskList]):
    def __init__(self, stage: Stage, live: TaskList) -> None:
        super().__init__(stage, live)
        self._days = sorted({task.group.day for task in live.tasks})
        waiting = [task for task in live.tasks if live.is_unclaimed(task.key)]
        opened = [day for day in self._days if day <= live.day] or self._days
        self._day = waiting[0].group.day if waiting else opened[-1]
        self._scroller = Scroller(self.kit, "tasks")
        if len(self._days) == 1:
            taken = sum(goal_of_task(live, task) is Goal.TAKEN for task in live.tasks)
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
            draw_milestones(self, inside.right(236, 16))
        elif self.live.row.grand_prize:
            draw_grand_prize(self, inset(inside.right(260, 20), 0, 6).move(0, 6))
        opened = self.live.open_tasks()
        if len(tasks) <= _MOST_CARDS:
            cards = centred_row(inset(inside.rest, 0, 6).move(0, 6), len(tasks), 380, 20)
            for place, task in zip(cards, tasks, strict=True):
                draw_task_card(self, place, task, is_open=task in opened)
            return
        pitch = max(_PITCH, (rect.height + _GAP) / len(tasks))
        with self._scroller.rows(inside.rest, tasks, pitch, _GAP) as rows:
            for place, task in rows:
                draw_task_row(self, place, task, is_open=task in opened)

    def _tasks_on(self, day: int) -> list[Task]:
        return [task for task in self.live.tasks if task.group.day == day]

    def _draw_days(self, rect: FRect) -> None:
        kit = self.kit
        for place, day in zip(stack(rect, len(self._days), 4), self._days, strict=True):
            goals = [goal_of_task(self.live, task) for task in self._tasks_on(day)]
            label: list[str | Icon] = [kit.say("event.day", number=day)]
            if day > self.live.day:
                label.insert(0, Icon("icons/lock"))
            elif set(goals) == {Goal.TAKEN}:
                label.insert(0, Icon("icons/tick"))
            look = theme.BLUE if day == self._day else theme.CREAM
            button(kit, f"day.{day}", place, label, partial(setattr, self, "_day", day), look)
            if ready := goals.count(Goal.READY):
                badge(kit, (place.right - 4, place.top + 8), str(ready))
