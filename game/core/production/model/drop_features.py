"""Features of the tapped generator, of its chains and of one candidate."""

from collections import Counter
from typing import NamedTuple

from game.base.units import seconds_until
from game.content.drops import Lane
from game.content.pieces import GeneratorKind
from game.core.board.selling import sell_price
from game.core.production.events import Direction
from game.core.production.model.entrants import Entrant
from game.core.production.model.survey import Survey, percent
from game.core.production.model.value import PAR, ValueControl

CHAIN_LEVELS = 12


class Generator(NamedTuple):
    level: int
    is_converter: int
    has_side_chain: int
    energy: int
    taps_left: int
    side_counter: int
    pity: int
    lucky_cooldown_s: int
    lucky_drops_today: int
    is_helped: int
    is_blocked: int


class Chain(NamedTuple):
    levels: int = 0
    units_held: int = 0
    units_wanted: int = 0
    units_lacking: int = 0


class Candidate(NamedTuple):
    level: int
    pool_level: int
    levels_to_top: int
    units: int
    is_main: int
    is_side: int
    is_lucky: int
    is_new: int
    weight_percent: int
    value_percent: int
    price: int
    sell_price: int
    energy: int
    held: int
    frozen_twins: int
    makes_pair: int
    wanted: int
    lacking: int
    completes_order: int
    is_useful: int
    levels_below_order: int
    chain_units_lacking: int
    fill_percent: int


def generator(survey: Survey) -> Generator:
    turn, state = survey.turn, survey.state
    return Generator(
        level=survey.content.pieces[turn.generator.id].level,
        is_converter=turn.generator.kind is GeneratorKind.CONVERTER,
        has_side_chain=turn.lanes.side is not None,
        energy=turn.cost(turn.lift),
        taps_left=turn.taps,
        side_counter=state.fortune.side_counter,
        pity=state.fortune.pity.get(turn.family, 0),
        lucky_cooldown_s=seconds_until(state.fortune.next_lucky_at, state.now),
        lucky_drops_today=state.today.lucky_drops,
        is_helped=turn.helped,
        is_blocked=turn.direction is Direction.FORCE_BLOCK,
    )


def main_chain(survey: Survey) -> list[int]:
    return _chain(survey, survey.turn.lanes.main)


def side_chain(survey: Survey) -> list[int]:
    side = survey.turn.lanes.side
    return _chain(survey, side) if side else [*Chain(), *[0] * 2 * CHAIN_LEVELS]


def _chain(survey: Survey, lane: Lane) -> list[int]:
    units = survey.content.units[lane.chain]
    totals = Chain(
        levels=len(units),
        units_held=sum(units.get(piece, 0) * count for piece, count in survey.held.items()),
        units_wanted=sum(units.get(piece, 0) * count for piece, count in survey.wanted.items()),
        units_lacking=survey.units_lacking[lane.chain],
    )
    pieces = list(units)
    return [*totals, *_by_level(survey.held, pieces), *_by_level(survey.wanted, pieces)]


def _by_level(counts: Counter[str], chain: list[str]) -> list[int]:
    """The last level stands for all above it too."""
    levels = [counts.get(piece, 0) for piece in chain] + [0] * CHAIN_LEVELS
    return [*levels[: CHAIN_LEVELS - 1], sum(levels[CHAIN_LEVELS - 1 :])]


def candidate(survey: Survey, value: ValueControl, entrant: Entrant) -> Candidate:
    content, row, (main, side) = survey.content, entrant.boosted, survey.turn.lanes
    ladder, units, weights = content.ladders[row.id], content.units_of(row.id), entrant.pool.weights
    steps_to_orders = [steps for steps, piece in enumerate(ladder) if piece in survey.lacking]
    chain_lacking = survey.units_lacking.get(row.chain, 0)
    pool_level = content.pieces[entrant.piece].level
    return Candidate(
        level=row.level,
        pool_level=pool_level,
        levels_to_top=len(ladder) - 1,
        units=units,
        is_main=row.chain == main.chain,
        is_side=side is not None and row.chain == side.chain,
        is_lucky=entrant.pool.is_lucky,
        is_new=row.id not in survey.state.discovered,
        weight_percent=percent(weights[entrant.piece], sum(weights.values())),
        value_percent=percent(value.value_of(entrant.piece), PAR * survey.turn.generator.energy),
        price=row.price,
        sell_price=sell_price(content, row.id),
        energy=row.equiv_energy,
        held=survey.held.get(row.id, 0),
        frozen_twins=survey.frozen.get(row.id, 0),
        makes_pair=len(ladder) > 1 and survey.on_board.get(row.id, 0) % 2,
        wanted=survey.wanted.get(row.id, 0),
        lacking=survey.lacking.get(row.id, 0),
        completes_order=any(one.get(row.id) == 1 == len(one) for one in survey.lacking_by_order),
        is_useful=bool(steps_to_orders and chain_lacking),
        levels_below_order=min(steps_to_orders, default=0),
        chain_units_lacking=chain_lacking,
        fill_percent=min(100, percent(units, chain_lacking)) if steps_to_orders else 0,
    )
