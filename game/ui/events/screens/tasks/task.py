"""One task: a row of a list, or a large card if it has few fellows."""

from functools import partial

from pygame import FRect

from game.liveops.mechanics.tasks import Task, TaskList
from game.ui.events.fittings import draw_showcase
from game.ui.events.how_to import DEED_PICTURES
from game.ui.events.parts import CARDS, Goal, draw_chips, task_in_words
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, bar, button, label_row


def goal_of_task(live: TaskList, task: Task) -> Goal:
    if live.is_unclaimed(task.key):
        return Goal.READY
    return Goal.TAKEN if live.is_done(task) else Goal.AHEAD


def draw_task_row(screen: EventScreen[TaskList], rect: FRect, task: Task, *, is_open: bool) -> None:
    kit, row, goal = screen.kit, task.row, goal_of_task(screen.live, task)
    kit.canvas.plate(rect, CARDS[goal] if is_open else theme.SPENT_CARD)
    inside = Cutter(inset(rect, 7, 5).move(0, -2))
    case = inside.left(inside.rest.height + 8, 10)
    kit.canvas.plate(case, screen.style.showcase if is_open else theme.SHUT_WELL)
    tint = None if is_open else theme.LOCKED
    kit.canvas.icon(DEED_PICTURES[row.deed], case.center, case.height - 2, tint=tint)
    _draw_state(screen, centred(inside.right(160, 10).center, 156, 42), task, is_open=is_open)
    _draw_pay(screen, inside, task)
    kit.canvas.text(task_in_words(kit, row.deed, row.amount), theme.LABEL, inside.rest, "left")


def draw_task_card(
    screen: EventScreen[TaskList], rect: FRect, task: Task, *, is_open: bool
) -> None:
    kit, row, goal = screen.kit, task.row, goal_of_task(screen.live, task)
    kit.canvas.plate(rect, CARDS[goal] if is_open else theme.SPENT_CARD)
    inside = Cutter(inset(rect, 9).move(0, -1))
    foot = Cutter(inset(inside.bottom(56), 14, 5))
    _draw_pay(screen, foot, task)
    _draw_state(screen, foot.rest, task, is_open=is_open)
    kit.canvas.text(task_in_words(kit, row.deed, row.amount), theme.HEADING, inside.bottom(38, 6))
    picture, floats = DEED_PICTURES[row.deed], is_open and goal is not Goal.TAKEN
    draw_showcase(kit, inside.rest, screen.style, picture, lit=is_open, floats=floats)


def _draw_pay(screen: EventScreen[TaskList], inside: Cutter, task: Task) -> None:
    """Takes the room that it needs from the right."""
    row = task.row
    if row.rewards:
        place = centred(inside.right(56, 4).center, 56, 44)
        draw_chips(screen.stage, f"{task.key}.prize", place, row.rewards)
    if row.points and screen.live.stages.rows:
        points = Icon(screen.style.token), str(row.points)
        label_row(screen.kit, points, theme.CAPTION, inside.right(62, 8), 28)


def _draw_state(screen: EventScreen[TaskList], rect: FRect, task: Task, *, is_open: bool) -> None:
    kit, goal = screen.kit, goal_of_task(screen.live, task)
    if goal is Goal.READY:
        button(kit, task.key, rect, kit.say("event.claim"), partial(screen.claim, task.key))
    elif goal is Goal.TAKEN:
        label_row(kit, [Icon("icons/tick"), kit.say("event.done")], theme.LABEL, rect, 36)
    elif is_open:
        count, amount = screen.live.count(task), task.row.amount
        track = centred(rect.center, rect.width, 28)
        bar(kit, track, count / amount, f"{count} / {amount}", screen.style.fill)
    else:
        kit.canvas.icon("icons/lock", rect.center, 36)
