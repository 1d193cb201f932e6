"""A generator's first drop ever can be fixed, to show the player what is new about it."""

from game.base.units import CERTAIN
from game.core.explanations import Decision
from game.core.production.events import DropStage
from game.core.production.terms import Step, Why, decision
from game.core.production.turn import Drop, Turn


def offer(turn: Turn) -> Drop | None:
    piece = turn.world.content.patches.get(turn.generator.id)
    if piece is None or _obstacle(turn):
        return None
    return turn.boosted(piece, DropStage.PATCH, CERTAIN)


def remember(turn: Turn, drop: Drop) -> None:
    if drop.stage is DropStage.PATCH:
        turn.world.state.fortune.patched.append(turn.generator.id)


def explain(turn: Turn, drop: Drop) -> Decision:
    if drop.stage is DropStage.PATCH:
        return decision(Step.PATCH, turn.unboosted(drop))
    return decision(Step.PATCH, why=_obstacle(turn) or Why.NOT_FOR_THIS_GENERATOR)


def _obstacle(turn: Turn) -> Why | None:
    if not turn.world.content.tables.switches.first_drop_patch:
        return Why.SWITCHED_OFF
    return Why.ALREADY_GIVEN if turn.generator.id in turn.world.state.fortune.patched else None
