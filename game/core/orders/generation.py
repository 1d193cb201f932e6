"""Makes up an order: a size from the bag, a difficulty for each slot, then a piece for each."""

from collections import Counter
from collections.abc import Iterable

from game.base.chance import Chance, Odds
from game.base.rows import for_level
from game.content.orders import OrderSettings, RangeRow, StrategyRow
from game.content.pieces import PieceRow
from game.core.daily.values import state_value
from game.core.orders.notes import drawn, note, span_text
from game.core.orders.picking import draw_size, last_resort, orderable, pick
from game.core.orders.terms import Figure, Stage
from game.core.world import World


def generate(world: World, strategy: StrategyRow, avoid: str = "") -> tuple[str, ...]:
    """The pieces of an order under the walk model, without the piece to `avoid`."""
    book, ranges, wishes = world.state.orders, _ranges(world, strategy), []
    for slot in range(draw_size(world)):
        span, key = ranges.span(slot), f"{strategy.id}/{slot + 1}"
        previous = book.difficulties.get(key)
        difficulty = walk(world.state.chance, world.content.tables.orders, previous, span)
        book.difficulties[key] = difficulty
        if world.explanations:
            _note_walk(world, slot, previous, span, difficulty)
        wishes.append((difficulty, span))
    return pieces_for(world, wishes, avoid)


def pieces_for(
    world: World, wishes: Iterable[tuple[int, range]], avoid: str = ""
) -> tuple[str, ...]:
    """A different piece for each difficulty, which may give way to another of its span."""
    candidates, chosen = [row for row in orderable(world) if row.id != avoid], []
    for slot, (difficulty, span) in enumerate(wishes):
        if fitting := _nearest_in_difficulty(candidates, difficulty, span):
            found = fitting[0].diff_level
            piece = pick(
                world, fitting, slot=slot + 1, wished_difficulty=difficulty, found_difficulty=found
            )
            candidates = [row for row in candidates if row is not piece]
            chosen.append(piece.id)
        else:
            note(world, Stage.PIECE, slot=slot + 1, wished_difficulty=difficulty)
    return tuple(chosen) or last_resort(world)


def walk(chance: Chance, settings: OrderSettings, previous: int | None, span: range) -> int:
    """A slot's next difficulty. At either end of the span, a step out becomes a step in."""
    if previous is None or previous not in span:
        return chance.choice("order_difficulty", span)
    return _step_within(span, previous, chance.weighted("order_difficulty", _steps(settings)))


def _steps(settings: OrderSettings) -> Odds[int]:
    return Odds({0: settings.walk_keep, -1: settings.walk_down, 1: settings.walk_up})


def _step_within(span: range, previous: int, step: int) -> int:
    return next(level for level in (previous + step, previous - step, previous) if level in span)


def _ranges(world: World, strategy: StrategyRow) -> RangeRow:
    settings = world.content.tables.orders
    value = state_value(world, settings.state_value)
    if settings.state_divisor:
        value //= max(1, state_value(world, settings.state_divisor))
    rows = [
        row
        for row in world.content.tables.ranges
        if row.group == strategy.ranges and row.from_state_value <= value
    ]
    rows.sort(key=lambda row: row.from_state_value)
    found = for_level(rows, world.state.story.level)
    assert found, "the table checks demand a row from level 1"
    if world.explanations:
        _note_range(world, found, value)
    return found


def _nearest_in_difficulty(rows: list[PieceRow], difficulty: int, span: range) -> list[PieceRow]:
    """Tries the rest of the span, easier first, before it widens the span downward."""
    easier = range(difficulty, span.start - 1, -1)
    harder = range(difficulty + 1, span.stop)
    below_span = range(span.start - 1, -1, -1)
    for level in (*easier, *harder, *below_span):
        if fitting := [row for row in rows if row.diff_level == level]:
            return fitting
    return []


def _note_range(world: World, row: RangeRow, value: int) -> None:
    note(
        world,
        Stage.RANGE,
        row.group,
        state_value=value,
        from_level=row.from_level,
        from_state_value=row.from_state_value,
        first_range=span_text(row.span(0)),
        other_range=span_text(row.span(1)),
    )


def _note_walk(world: World, slot: int, previous: int | None, span: range, reached: int) -> None:
    weights = Counter(span)
    if previous is not None and previous in span:
        weights.clear()
        for step, odds in sorted(_steps(world.content.tables.orders).weights.items()):
            weights[_step_within(span, previous, step)] += odds
    origin = [] if previous is None else [(Figure.PREVIOUS, previous)]
    note(world, Stage.WALK, reached, drawn(weights, reached), origin, slot=slot + 1)
