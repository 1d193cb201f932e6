"""Which step of the guide is on, and what ends it."""

from typing import NamedTuple, Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.flows import GuideStepRow, Task
from game.core.board.events import Merged
from game.core.board.state import MAIN, MINIGAME
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.guide.targets import MOVES, bubble_cell
from game.core.story.route import builds_made
from game.core.unlocks import is_open
from game.core.world import World

_DURING_A_BUILD = (Task.MINIGAME, Task.FINISH)


@record
class GuideStepDone(Event):
    step: str


class Step(NamedTuple):
    row: GuideStepRow
    move: AnyCommand
    """What the player is being led to do."""


@record
class Acknowledgement:
    step: str

    def apply(self, world: World) -> None:
        world.state.guide.done.append(self.step)
        world.emit(GuideStepDone(self.step))


@record
class Acknowledge:
    """Ends the step that is on, whatever it asks for."""

    def check(self, world: World) -> Refusal | Acknowledgement:
        step = current_step(world)
        return Acknowledgement(step.row.id) if step else Refusal(Reason.NO_GUIDE_STEP)


@record
class SkipGuide:
    def check(self, world: World) -> Refusal | Self:
        return Refusal(Reason.NO_GUIDE_STEP) if world.state.guide.skipped else self

    def apply(self, world: World) -> None:
        world.state.guide.skipped = True


def current_step(world: World) -> Step | None:
    """It is worked out from the game as it stands, so no restart or wrong move can strand it."""
    building = world.state.story.under_way is not None
    for row in _open_steps(world):
        if building != (row.task in _DURING_A_BUILD):
            continue
        if _is_in_sight(world, row):
            return Step(row, Acknowledge())
        for move in MOVES[row.task](world) if row.task in MOVES else ():
            if not isinstance(move.check(world), Refusal):
                return Step(row, move)
    return None


def has_something_to_show(world: World) -> bool:
    """True if a step that is only looked at could be on. It is far quicker than current_step."""
    rows = _open_steps(world)
    return bool(rows) and any(_is_in_sight(world, row) for row in rows)


def _is_in_sight(world: World, row: GuideStepRow) -> bool:
    return row.task is Task.LOOK or (row.task is Task.BUBBLE and bool(bubble_cell(world)))


def is_coaching(world: World) -> bool:
    until = world.content.tables.guide.coach_until_builds
    return builds_made(world) < until and not world.state.guide.skipped


def note_task(task: Task, world: World, _event: Event) -> None:
    """Doing a task ends its first open step, whether or not that was the one on show."""
    for row in _open_steps(world):
        if row.task is task:
            Acknowledgement(row.id).apply(world)
            return


def note_merge(world: World, event: Merged) -> None:
    if event.board in (MAIN, MINIGAME):
        note_task(Task.MINIGAME if event.board == MINIGAME else Task.MERGE, world, event)


def retire_steps_below(world: World, level: int) -> None:
    done, unlocks = world.state.guide.done, world.content.unlocks
    rows = world.content.tables.guide_steps
    done += [r.id for r in rows if r.id not in done and unlocks.get(r.unlock or "", 1) < level]


class _OpenSteps(NamedTuple):
    depend_on: tuple[int, int, int, int, bool]
    rows: list[GuideStepRow]


def _open_steps(world: World) -> list[GuideStepRow]:
    """The steps that are unlocked and not done. They are cached, as every tap and merge asks."""
    state, guide, kept = world.state, world.state.guide, world.derived.get(_OpenSteps)
    facts = builds_made(world), state.story.level, state.today.day, len(guide.done), guide.skipped
    if not isinstance(kept, _OpenSteps) or kept.depend_on != facts:
        rows = [row for row in world.content.tables.guide_steps if _is_open(world, row)]
        kept = world.derived[_OpenSteps] = _OpenSteps(facts, rows)
    return kept.rows


def _is_open(world: World, row: GuideStepRow) -> bool:
    if row.id in world.state.guide.done or world.state.guide.skipped:
        return False
    builds = builds_made(world)
    if builds < row.from_builds or builds >= (row.until_builds or builds + 1):
        return False
    return is_open(world, row.unlock)
