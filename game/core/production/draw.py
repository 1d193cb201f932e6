"""The ordinary drop: a chain, then a level. The side chain gains weight while it is missed."""

from collections.abc import Iterator

from game.base.units import CERTAIN, Ppm
from game.content.drops import Lane
from game.core.explanations import Decision
from game.core.orders.demand import units_lacking
from game.core.production import down_level
from game.core.production.events import DropStage
from game.core.production.terms import Figure, Step, Why, decision, weighed
from game.core.production.turn import Drop, Turn


def roll(turn: Turn) -> Drop:
    chance, (lane, side), share = turn.world.state.chance, turn.lanes, CERTAIN
    if side:
        main_weight, side_weight = _chain_weights(turn, side)
        total = main_weight + side_weight
        is_main = chance.below("drops", total) < main_weight
        lane, weight = (lane, main_weight) if is_main else (side, side_weight)
        share = CERTAIN * weight // total
        # The side chain's turn at DownLevel comes only once it is drawn, or it would come cheap.
        if not is_main and (lowered := down_level.offer(turn, side.chain, share)):
            return lowered
    odds = lane.helped if turn.helped else lane.odds
    piece = chance.weighted("drops", odds)
    return turn.boosted(piece, DropStage.DRAW, odds.share(piece, share))


def prospects(turn: Turn, reached: Ppm) -> list[Drop]:
    """`reached` is the odds that no stage before this one decides the tap."""
    side = turn.lanes.side
    weights = _chain_weights(turn, side) if side else (1, 0)
    drops = []
    for lane, weight in zip(turn.lanes, weights, strict=True):
        if lane is None or not (share := reached * weight // sum(weights)):
            continue
        if lane is side and (lowered := down_level.offer(turn, lane.chain, share)):
            drops.append(lowered)
        else:
            odds = lane.helped if turn.helped else lane.odds
            drops += [
                turn.boosted(one, DropStage.DRAW, odds.share(one, share)) for one in odds.outcomes
            ]
    return drops


def remember(turn: Turn, drop: Drop) -> None:
    if turn.lanes.side is None:
        return
    content, fortune = turn.world.content, turn.world.state.fortune
    is_main = content.pieces[drop.piece].chain == turn.lanes.main.chain
    fortune.side_counter = fortune.side_counter + turn.cost(drop.lift) if is_main else 0
    recent = fortune.recent_draws.setdefault(turn.generator.id, [])
    recent.append(is_main)
    del recent[: -content.tables.draw.window]


def explain(turn: Turn, drop: Drop) -> Iterator[Decision]:
    (lane, side), chain = turn.lanes, turn.world.content.pieces[drop.piece].chain
    yield _explain_chain(turn, chain)
    if side and chain == side.chain:
        lane = side
        if turn.lift:
            yield down_level.explain(turn, chain)
    if drop.stage is DropStage.DRAW:
        piece, odds = turn.unboosted(drop), lane.helped if turn.helped else lane.odds
        why = Why.HELPED_BY_DDA if turn.helped else None
        yield decision(Step.LEVEL_DRAW, piece, why, candidates=weighed(odds.weights, piece))


def _explain_chain(turn: Turn, chain: str) -> Decision:
    world, (main, side) = turn.world, turn.lanes
    if side is None:
        return decision(Step.CHAIN_DRAW, chain, candidates=weighed({chain: main.odds.total}, chain))
    recent = world.state.fortune.recent_draws.get(turn.generator.id, [])
    figures = {
        Figure.SIDE_COUNTER: world.state.fortune.side_counter,
        Figure.MAKE_UP: _make_up(turn, side),
        Figure.RECENT_MAIN_DROPS: sum(recent),
        Figure.RECENT_DROPS: len(recent),
        Figure.MAIN_UNITS_LACKING: units_lacking(world, main.chain),
        Figure.SIDE_UNITS_LACKING: units_lacking(world, side.chain),
    }
    weights = dict(zip((main.chain, side.chain), _chain_weights(turn, side), strict=True))
    why = Why.FORCED_BY_DDA if turn.forced_chain else Why.HELPED_BY_DDA if turn.helped else None
    return decision(Step.CHAIN_DRAW, chain, why, figures, weighed(weights, chain))


def _chain_weights(turn: Turn, side: Lane) -> tuple[int, int]:
    world, main = turn.world, turn.lanes.main
    if forced := turn.forced_chain:
        return (1, 0) if forced == main.chain else (0, 1)
    side_weight = side.odds.total + world.state.fortune.side_counter * _make_up(turn, side)
    if not turn.helped:
        return main.odds.total, side_weight
    favour = world.content.tables.dda.help_chain_percent
    return (
        main.odds.total * (favour if units_lacking(world, main.chain) else 100),
        side_weight * (favour if units_lacking(world, side.chain) else 100),
    )


def _make_up(turn: Turn, side: Lane) -> int:
    switches, settings = turn.world.content.tables.switches, turn.world.content.tables.draw
    if not switches.side_counter:
        return 0
    if not switches.dynamic_make_up:
        return settings.make_up
    if not units_lacking(turn.world, side.chain):
        return settings.low_make_up
    main_drops = sum(turn.world.state.fortune.recent_draws.get(turn.generator.id, ()))
    in_a_run = 100 * main_drops >= settings.main_share_percent * settings.window
    return settings.high_make_up if in_a_run else settings.make_up
