"""What the guide has to show at this moment."""

from game.base.units import SECOND
from game.content.flows import Task
from game.core.guide.steps import Acknowledge, Step, current_step, is_coaching
from game.core.guide.targets import bubble_cell
from game.ui.guide.aiming import aim_at, at_cell, at_control
from game.ui.guide.pointer import Pointer
from game.ui.popups.flow import next_due
from game.ui.popups.minigame import MinigamePopup
from game.ui.scenes.board.page import BoardPage
from game.ui.stage import Stage

_TIME_TO_READ = 3
"""A popup or a dialogue is given so many times as long as a move."""


def find_pointer(stage: Stage) -> Pointer | None:
    """A step has a spotlight. Between steps, a hand helps a new player who hesitates."""
    scenes, top = stage.scenes, stage.scenes.top
    if stage.game.state.guide.skipped or scenes.in_transition:
        return None
    if (
        top.is_page
        and top.flow
        and (next_due(stage) or (top.busy and not isinstance(top, BoardPage)))
    ):
        return None
    playable = (top.is_page and top.flow) or isinstance(top, MinigamePopup)
    if playable and (step := stage.ask(current_step)) and (pointer := _for_step(stage, step)):
        return pointer
    if not _hesitates(stage, 1 if playable else _TIME_TO_READ):
        return None
    from game.lab.bot import next_basic_command  # Late, as most starts never need the bot.

    move = stage.recall("coach", lambda: next_basic_command(stage.game)) if playable else None
    aim = aim_at(stage, move) if move else at_control(stage, *top.ways_on)
    return Pointer(aim) if aim else None


def _for_step(stage: Stage, step: Step) -> Pointer | None:
    world, looking = stage.game.world, isinstance(step.move, Acknowledge)
    if looking and isinstance(stage.scenes.top, BoardPage):
        cell = bubble_cell(world) if step.row.task is Task.BUBBLE else None
        aim = at_cell(stage, cell) if cell else at_control(stage, step.row.control or "")
        # A table may name a control that is not there; the step must still be possible to end.
        aim = aim or at_control(stage, "level")
    else:
        aim = aim_at(stage, step.move)
    if aim is None:
        return None
    if aim.detour:
        return Pointer(aim, aim.detour) if world.state.story.level == 1 else None
    return Pointer(aim, f"guide.{step.row.id}", spotlight=True, only_a_look=looking)


def _hesitates(stage: Stage, patience: int) -> bool:
    game = stage.game
    if not (stage.kit.settings.hints and is_coaching(game.world)):
        return False
    return (
        game.state.now - stage.acted_at
        >= patience * game.content.tables.guide.coach_after_s * SECOND
    )
