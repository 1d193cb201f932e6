"""Why a tap dropped what it did. Each stage answers for itself, with the code that decided.

It runs once the drop is known and before any stage remembers it, so the counters are still those
that the tap saw.
"""

from collections.abc import Iterator

from game.base.grid import Cell
from game.core.explanations import Decision, DropExplanation
from game.core.production import boost, dda, down_level, draw, lucky, patch, special_lucky
from game.core.production.events import DropStage
from game.core.production.model.explaining import explain as explain_model
from game.core.production.model.stage import Consultation
from game.core.production.turn import Drop, Turn


def explain(turn: Turn, cell: Cell, drop: Drop, model: Consultation | None) -> DropExplanation:
    decisions = (*_up_to_the_drop(turn, drop, model), boost.explain(turn, drop))
    now, generator = turn.world.state.now, turn.generator.id
    return DropExplanation(now, generator, cell, drop.piece, drop.stage, decisions)


def _up_to_the_drop(turn: Turn, drop: Drop, model: Consultation | None) -> Iterator[Decision]:
    yield patch.explain(turn, drop)
    if drop.stage is DropStage.PATCH:
        return
    yield dda.explain(turn)
    yield (lowered := down_level.explain(turn, turn.lanes.main.chain))
    if lowered.outcome:
        return
    yield from explain_model(turn, model)
    if drop.stage in (DropStage.MODEL, DropStage.MODEL_LUCKY):
        return
    for stage in (special_lucky, lucky):
        yield (last := stage.explain(turn, drop))
        if last.outcome:
            return
    yield from draw.explain(turn, drop)
