"""A chore, as a note pinned to the wall."""

from functools import partial

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.meta.chores import ClaimChore, RerollChore, rerolls_left
from game.meta.errands import Task
from game.ui.events.how_to import DEED_PICTURES
from game.ui.events.parts import CARDS, Goal, task_in_words
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, button, label_row, slot
from game.ui.meta.parts import command_button
from game.ui.meta.screens.tasks import draw_gauge, draw_prize, goal_of_task
from game.ui.popups.confirm import ConfirmPopup
from game.ui.stage import Stage

LOWEST = 112
_ROOMY = 160
_REROLL = "icons/refresh"


def draw_note(stage: Stage, rect: FRect, name: str, number: int, task: Task) -> None:
    kit, goal = stage.kit, goal_of_task(task)
    kit.canvas.plate(rect, CARDS[goal])
    kit.canvas.icon("meta/chores/tack", (rect.centerx, rect.top + 5), 22)
    inside = Cutter(inset(rect, 10, 11).move(0, -1))
    foot = inside.bottom(42 if rect.height >= _ROOMY else 36, 3)
    with kit.canvas.group(rect, alpha=0.55 if goal is Goal.TAKEN else 1):
        _draw_subject(stage, inside.rest, f"prize.{number}", task, roomy=rect.height >= _ROOMY)
    if goal is Goal.READY:
        claim = ClaimChore(name, number)
        command_button(stage, f"claim.{number}", foot, kit.say("room.claim"), claim)
    elif goal is Goal.TAKEN:
        label_row(kit, (Icon("icons/tick"), kit.say("chore.claimed")), theme.LABEL, foot, 30)
    else:
        _draw_progress(stage, foot, RerollChore(name, number), task)


def _draw_subject(stage: Stage, rect: FRect, prize: str, task: Task, *, roomy: bool) -> None:
    """With room, the deed leads to its prize above the words. Without, they stand either side."""
    kit, inside, picture = stage.kit, Cutter(rect), DEED_PICTURES[task.row.deed]
    if roomy:
        side = min(84, rect.height - 46)
        line = Cutter(centred(inside.top(side + 4).center, 2 * side + 48, side).move(0, 3))
        slot(kit, line.left(side), picture, theme.PORTRAIT_WELL)
        place = line.right(side)
        kit.canvas.icon("icons/arrow", line.rest.center, 32)
    else:
        kit.canvas.icon(picture, inside.left(48, 4).center, 48)
        place = centred(inside.right(52, 4).center, 52)
    kit.canvas.plate(place, theme.GOOD_WELL if task.is_claimable else theme.WELL)
    draw_prize(stage, prize, inset(place, 3), task)
    style = theme.LABEL if roomy else theme.CAPTION
    kit.canvas.paragraph(task_in_words(kit, task.row.deed, task.row.amount), style, inside.rest)


def _draw_progress(stage: Stage, rect: FRect, reroll: RerollChore, task: Task) -> None:
    kit, inside, plan = stage.kit, Cutter(rect), stage.preview(reroll)
    if not isinstance(plan, Refusal) or plan.reason is not Reason.NOT_REROLLABLE:
        look = theme.GREY if isinstance(plan, Refusal) else theme.CREAM
        button(
            kit,
            f"reroll.{reroll.number}",
            inside.right(rect.height + 4, 8),
            [Icon(_REROLL)],
            partial(_reroll, stage, reroll, task),
            look,
            tooltip=kit.say("chore.reroll.tip", count=stage.ask(rerolls_left)),
            icon_size=28,
        )
    draw_gauge(kit, centred(inside.rest.center, inside.rest.width, 26), task, theme.GREEN_FILL)


def _reroll(stage: Stage, reroll: RerollChore, task: Task) -> None:
    """It asks first only if there is progress to lose."""
    say = stage.kit.say
    if task.have and stage.game.allows(reroll):
        question = say("chore.reroll.question", have=task.have, need=task.row.amount)
        title, answer = say("chore.reroll.title"), (Icon(_REROLL), say("chore.reroll"))
        picture = DEED_PICTURES[task.row.deed]
        stage.scenes.push(ConfirmPopup(stage, title, picture, question, answer, theme.BLUE, reroll))
    else:
        stage.attempt(reroll)
