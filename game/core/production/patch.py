"""A generator's first drop ever can be fixed, to show the player what is new about it."""

from game.base.units import CERTAIN
from game.core.production.events import DropStage
from game.core.production.turn import Drop, Turn


def offer(turn: Turn) -> Drop | None:
    content, generator = turn.world.content, turn.generator.id
    due = generator in content.patches and generator not in turn.world.state.fortune.patched
    if due and content.tables.switches.first_drop_patch:
        return turn.boosted(content.patches[generator], DropStage.PATCH, CERTAIN)
    return None


def remember(turn: Turn, drop: Drop) -> None:
    if drop.stage is DropStage.PATCH:
        turn.world.state.fortune.patched.append(turn.generator.id)
