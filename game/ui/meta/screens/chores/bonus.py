"""The panel beside a list: its bonus, how near that is, and the next thing to do."""

from pygame import FRect

from game.base.refusal import Refusal
from game.content.meta.chores import ChoreListRow
from game.meta.chores import ClaimChore
from game.meta.errands import Task
from game.ui.events.parts import CARDS, Goal, draw_chips, play_button
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, bar, header, rays
from game.ui.meta.parts import command_button
from game.ui.stage import Stage

_REMARKS = {Goal.NEXT: "chore.how", Goal.READY: "chore.bonus.ready", Goal.TAKEN: "chore.all_done"}


def draw_bonus(stage: Stage, rect: FRect, row: ChoreListRow, tasks: list[Task]) -> None:
    kit, claim = stage.kit, ClaimChore(row.id)
    done, plan = sum(task.errand.done for task in tasks), stage.preview(claim)
    if done < len(tasks):
        goal = Goal.NEXT
    else:
        goal = Goal.TAKEN if isinstance(plan, Refusal) else Goal.READY
    kit.canvas.plate(rect, CARDS[goal])
    inside = Cutter(inset(rect, 12).move(0, -2))
    inside.top(12)
    if isinstance(plan, Refusal):
        play_button(stage, inside.bottom(58, 6))
    else:
        label = Icon("icons/gift"), kit.say("room.claim_all")
        command_button(stage, "claim", inside.bottom(58, 6), label, claim, beckons=True)
    remark = _REMARKS[goal] if row.rewards or goal is Goal.TAKEN else "chore.how.no_bonus"
    kit.canvas.paragraph(kit.say(remark), theme.ADVICE, inside.bottom(84, 4))
    count = f"{done} / {len(tasks)}"
    bar(kit, inside.bottom(28, 8), done / len(tasks), count, theme.GOLD_FILL)
    if row.rewards:
        well = inside.bottom(70, 2)
        kit.canvas.plate(well, theme.GOOD_WELL if goal is Goal.READY else theme.WELL)
        draw_chips(stage, "bonus", inset(well, 4), row.rewards)
    _draw_hamper(stage, inside.rest, "icons/prize3" if row.rewards else "meta/chores/icon", goal)
    header(kit, rect, kit.say("chore.bonus" if row.rewards else f"chore.list.{row.id}"))


def _draw_hamper(stage: Stage, rect: FRect, picture: str, goal: Goal) -> None:
    kit, side = stage.kit, min(rect.height, 140)
    if goal is Goal.READY:
        with kit.canvas.clipped(rect.inflate(16, 4)):
            rays(kit, rect.center, 230)
    bob = {Goal.READY: 5, Goal.NEXT: 2}.get(goal, 0) * kit.motion.wave(1.4)
    kit.canvas.icon(picture, rect.move(0, bob).center, side, alpha=0.5 if goal is Goal.TAKEN else 1)
    if goal is Goal.TAKEN:
        kit.canvas.icon("icons/tick", rect.center, 72)
