"""What a task list pays beyond its single tasks."""

from itertools import accumulate

from pygame import FRect

from game.content.economy import Rewards
from game.liveops.mechanics.tasks import TaskList
from game.liveops.run_context import GRAND_PRIZE
from game.liveops.stages import stage_key
from game.ui.events.fittings import draw_showcase
from game.ui.events.parts import CARDS, Goal, draw_chips, goal_of
from game.ui.events.screen import EventScreen
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset, stack
from game.ui.kit.widgets import Icon, Label, header, label_row

_GOLDEN = Livery("#f59a1e")
_MILESTONE_WELLS = {Goal.READY: theme.GOOD_WELL, Goal.NEXT: theme.MARKED_WELL}


def draw_milestones(screen: EventScreen[TaskList], rect: FRect) -> None:
    kit, live, stages = screen.kit, screen.live, screen.live.stages

    def draw(line: FRect, key: str, number: int, label: Label, rewards: Rewards) -> None:
        inside = Cutter(inset(line, 6, 3))
        goal = goal_of(number, live.progress.climb.reached, live.is_unclaimed(key))
        kit.canvas.plate(line, _MILESTONE_WELLS.get(goal, theme.WELL))
        shown = [Icon("icons/tick")] if goal is Goal.TAKEN else label
        label_row(kit, shown, theme.CAPTION, inside.left(72, 4), 30)
        draw_chips(screen.stage, key, inside.rest, rewards)

    kit.canvas.plate(rect, theme.CARD)
    totals = list(accumulate(row.points for row in stages.rows))
    lines = stack(inset(rect, 8, 8).move(0, -2), len(totals) + bool(live.row.grand_prize), 3, 64)
    for line, row, total in zip(lines, stages.rows, totals, strict=False):
        draw(line, stage_key(row), row.stage, (Icon(screen.style.token), str(total)), row.rewards)
    if live.row.grand_prize:
        label = Icon("icons/crown"), kit.say("event.all")
        draw(lines[-1], GRAND_PRIZE, len(totals), label, live.row.grand_prize)


def draw_grand_prize(screen: EventScreen[TaskList], rect: FRect) -> None:
    kit, live = screen.kit, screen.live
    kit.canvas.plate(rect, CARDS[goal_of(1, live.complete, live.is_unclaimed(GRAND_PRIZE))])
    inside = Cutter(inset(rect, 9).move(0, -1))
    words = kit.say("event.grand_prize_won" if live.complete else "event.finish_all")
    kit.canvas.paragraph(words, theme.CAPTION, inside.bottom(34))
    draw_chips(screen.stage, GRAND_PRIZE, inside.bottom(60, 6), live.row.grand_prize)
    draw_showcase(kit, inside.rest, _GOLDEN, "icons/prize3", floats=True)
    header(kit, rect, kit.say("event.grand_prize"))
