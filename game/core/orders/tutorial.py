"""The scripted orders of the first levels."""

from game.content.orders import TutorialOrderRow
from game.core.orders.demand import makeable
from game.core.orders.guests import withdraw
from game.core.orders.phases import Phase, phase, script_until
from game.core.world import World


def script_is_over(world: World) -> bool:
    past_its_level = world.state.story.level >= world.content.tables.orders.tutorial_ends_at_level
    return past_its_level or phase(world) is Phase.DYNAMIC


def next_scripted(world: World) -> TutorialOrderRow | None:
    """The scripted order to deal next. One that cannot be made yet keeps its place for later."""
    if script_is_over(world):
        return None
    dealt, within_reach = set(world.state.orders.script_dealt), makeable(world)
    waiting = (row for row in _rows_due(world) if row.id not in dealt)
    return next((row for row in waiting if within_reach.issuperset(row.pieces)), None)


def _rows_due(world: World) -> list[TutorialOrderRow]:
    if present := phase(world):
        return script_until(world, present)
    return [row for row in world.content.tutorial_orders if row.level <= world.state.story.level]


def retire_script_below(world: World, level: int) -> None:
    book = world.state.orders
    passed = [row.id for row in world.content.tutorial_orders if row.level < level]
    book.script_dealt += [row for row in passed if row not in book.script_dealt]
    for order in [order for order in book.open if order.script_row in passed]:
        withdraw(world, order)
