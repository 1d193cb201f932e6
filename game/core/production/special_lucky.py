"""While DDA helps, a tap now and then drops the very piece that an order lacks."""

from game.base.units import CERTAIN, SECOND
from game.content.content import for_level
from game.content.production import SpecialLuckyRow
from game.core.orders.demand import lacking
from game.core.production.events import Direction, DropStage
from game.core.production.turn import Drop, Turn


def offer(turn: Turn) -> Drop | None:
    """The cheapest such piece. No boost lifts it, as that would take it past the order."""
    if turn.direction is not Direction.HELP:
        return None
    content, state, limits = turn.world.content, turn.world.state, _limits(turn)
    if not content.tables.switches.special_lucky or limits is None:
        return None
    resting = state.now < state.fortune.steering.next_special_at
    if resting or state.today.special_lucky_drops >= limits.daily_limit:
        return None
    chains = [lane.chain for lane in turn.lanes if lane]
    rows = (content.pieces[piece] for piece in lacking(turn.world))
    fitting = [row for row in rows if row.chain in chains and row.level <= limits.highest_level]
    best = min(fitting, key=lambda row: row.equiv_energy, default=None)
    return Drop(best.id, 0, DropStage.SPECIAL_LUCKY, CERTAIN) if best else None


def remember(turn: Turn, drop: Drop) -> None:
    if drop.stage is not DropStage.SPECIAL_LUCKY:
        return
    state, limits = turn.world.state, _limits(turn)
    state.today.special_lucky_drops += 1
    state.fortune.steering.next_special_at = (
        state.now + (limits.interval_s if limits else 0) * SECOND
    )


def _limits(turn: Turn) -> SpecialLuckyRow | None:
    return for_level(turn.world.content.tables.special_lucky, turn.world.state.story.level)
