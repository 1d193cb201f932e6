"""While DDA helps, a tap now and then drops the very piece that an order lacks."""

from game.base.rows import for_level
from game.base.units import CERTAIN, SECOND, seconds_until
from game.content.pieces import PieceRow
from game.content.production import SpecialLuckyRow
from game.core.explanations import Candidate, Decision
from game.core.orders.demand import lacking
from game.core.production.events import Direction, DropStage
from game.core.production.terms import Figure, Step, Why, decision
from game.core.production.turn import Drop, Turn


def offer(turn: Turn) -> Drop | None:
    """The cheapest piece that an order lacks. No boost lifts it, or it would pass the order."""
    if turn.direction is not Direction.HELP or _obstacle(turn):
        return None
    best = min(_fitting(turn), key=lambda row: row.equiv_energy, default=None)
    return Drop(best.id, 0, DropStage.SPECIAL_LUCKY, CERTAIN) if best else None


def remember(turn: Turn, drop: Drop) -> None:
    if drop.stage is not DropStage.SPECIAL_LUCKY:
        return
    state, limits = turn.world.state, _limits(turn)
    state.today.special_lucky_drops += 1
    state.fortune.steering.next_special_at = (
        state.now + (limits.interval_s if limits else 0) * SECOND
    )


def explain(turn: Turn, drop: Drop) -> Decision:
    """A candidate's weight is its energy, and the lowest wins."""
    if turn.direction is not Direction.HELP:
        return decision(Step.SPECIAL_LUCKY, why=Why.NOT_HELPING)
    state, limits = turn.world.state, _limits(turn)
    figures = {
        Figure.COOLDOWN_S: seconds_until(state.fortune.steering.next_special_at, state.now),
        Figure.DROPS_TODAY: state.today.special_lucky_drops,
        Figure.DAILY_LIMIT: limits.daily_limit if limits else 0,
    }
    if drop.stage is not DropStage.SPECIAL_LUCKY:
        why = _obstacle(turn) or Why.NOTHING_WANTED
        return decision(Step.SPECIAL_LUCKY, why=why, figures=figures)
    candidates = []
    for row in _fitting(turn):
        chosen = row.id == drop.piece
        candidates.append(Candidate(row.id, row.equiv_energy, CERTAIN if chosen else 0, chosen))
    return decision(Step.SPECIAL_LUCKY, drop.piece, None, figures, candidates)


def _obstacle(turn: Turn) -> Why | None:
    state, limits = turn.world.state, _limits(turn)
    if not turn.world.content.tables.switches.special_lucky:
        return Why.SWITCHED_OFF
    if limits is None:
        return Why.LEVEL_TOO_LOW
    if state.today.special_lucky_drops >= limits.daily_limit:
        return Why.DAILY_LIMIT_REACHED
    return Why.COOLING_DOWN if state.now < state.fortune.steering.next_special_at else None


def _fitting(turn: Turn) -> list[PieceRow]:
    chains, limits = [lane.chain for lane in turn.lanes if lane], _limits(turn)
    highest = limits.highest_level if limits else 0
    rows = (turn.world.content.pieces[piece] for piece in lacking(turn.world))
    return [row for row in rows if row.chain in chains and row.level <= highest]


def _limits(turn: Turn) -> SpecialLuckyRow | None:
    return for_level(turn.world.content.tables.special_lucky, turn.world.state.story.level)
