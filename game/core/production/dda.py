"""Dynamic difficulty: help for a player who has been spending, suspense for one who is close."""

from collections import Counter

from game.base.rows import for_level
from game.base.units import SECOND, seconds_until
from game.content.economy import Currency
from game.content.features import Feature
from game.content.production import ForceBlockRow
from game.core.economy.events import Cause, CurrencyChanged
from game.core.explanations import Decision
from game.core.orders.demand import held, units_lacking
from game.core.orders.state import Order
from game.core.production.events import Direction
from game.core.production.state import NearSuccess, Spending
from game.core.production.terms import Figure, Step, Why, decision
from game.core.production.turn import Drop, Turn
from game.core.unlocks import is_unlocked
from game.core.world import World


def steer(turn: Turn) -> None:
    """Sets the turn's direction, and changes nothing in the game."""
    if turn.world.content.tables.switches.dda and isinstance(found := _direction(turn), Direction):
        turn.direction = found
        if found is Direction.FORCE_HELP:
            turn.lift = 0  # A boost would lift the help past the order that it is for.


def _direction(turn: Turn) -> Direction | Why:
    world, side, switches = turn.world, turn.lanes.side, turn.world.content.tables.switches
    if not turn.generator.energy:
        return Why.NOT_FOR_THIS_GENERATOR
    if switches.dda_help and world.state.now < world.state.fortune.steering.excited_until:
        return Direction.HELP
    if side is None or not switches.dda_block:
        return Why.NOT_HELPING
    if record := _standing_record(world):
        if record.chain != side.chain:
            return Why.BLOCKING_ANOTHER_CHAIN
        return Direction.FORCE_BLOCK if record.energy_to_block > 0 else Direction.FORCE_HELP
    if obstacle := _obstacle_to_blocking(world):
        return obstacle
    return Direction.FORCE_BLOCK if _order_to_block(world, side.chain) else Why.NO_ORDER_NEARLY_DONE


def explain(turn: Turn) -> Decision:
    if not turn.world.content.tables.switches.dda:
        return decision(Step.DDA, why=Why.SWITCHED_OFF)
    world, state, limits = turn.world, turn.world.state, _limits(turn.world)
    figures: dict[Figure, int | str] = {
        Figure.EXCITED_S: seconds_until(state.fortune.steering.excited_until, state.now),
        Figure.COOLDOWN_S: seconds_until(state.fortune.steering.next_block_at, state.now),
        Figure.BLOCKED_ENERGY_TODAY: state.today.blocked_energy,
        Figure.DAILY_LIMIT: limits.daily_energy if limits else 0,
    }
    if record := _standing_record(world):
        figures[Figure.BLOCKED_ORDER], figures[Figure.CHAIN] = record.order, record.chain
        figures[Figure.ENERGY_TO_BLOCK] = max(0, record.energy_to_block)
    elif turn.direction is Direction.FORCE_BLOCK and (side := turn.lanes.side):
        order = _order_to_block(world, side.chain)
        figures[Figure.BLOCKED_ORDER], figures[Figure.CHAIN] = order.id if order else 0, side.chain
    if isinstance(found := _direction(turn), Why):
        return decision(Step.DDA, why=found, figures=figures)
    return decision(Step.DDA, found, figures=figures)


def remember(turn: Turn, drop: Drop) -> None:
    """The first blocked tap starts the record that it and the next ones count towards."""
    world, side, steering = turn.world, turn.lanes.side, turn.world.state.fortune.steering
    if turn.direction is not Direction.FORCE_BLOCK or side is None:
        return
    if not _standing_record(world):
        _start_record(world, side.chain)
    if steering.near_success:
        steering.near_success.energy_to_block -= turn.cost(drop.lift)
        world.state.today.blocked_energy += turn.cost(drop.lift)


def _start_record(world: World, chain: str) -> None:
    state, settings = world.state, world.content.tables.dda
    if (order := _order_to_block(world, chain)) and (limits := _limits(world)):
        span = range(settings.block_energy_min, settings.block_energy_max + 1)
        state.fortune.steering.near_success = NearSuccess(
            order.id, chain, state.chance.choice("dda", span)
        )
        state.fortune.steering.next_block_at = state.now + limits.interval_s * SECOND


def end_record_once_met(world: World) -> None:
    """Forgets a blocked order that has its pieces, or selling one would bring the help back."""
    world.state.fortune.steering.near_success = _standing_record(world)


def note_spending(world: World, event: CurrencyChanged) -> None:
    """Enough gems spent in a short time start a period of help."""
    if not world.content.tables.switches.dda:
        return
    if event.currency is not Currency.GEM or event.amount > 0 or event.cause is Cause.CHEAT:
        return
    now, settings = world.state.now, world.content.tables.dda
    steering = world.state.fortune.steering
    since = now - settings.excited_window_s * SECOND
    steering.spendings = [one for one in steering.spendings if one.at > since]
    steering.spendings.append(Spending(now, -event.amount))
    enough = sum(one.gems for one in steering.spendings) >= settings.excited_gems
    if enough and is_unlocked(world, Feature.EXCITED_PERIOD):
        steering.spendings, steering.excited_until = [], now + settings.excited_s * SECOND


def _limits(world: World) -> ForceBlockRow | None:
    return for_level(world.content.tables.blocks, world.state.story.level)


def _standing_record(world: World) -> NearSuccess | None:
    """The block under way, while its order is open and still lacks the chain."""
    record = world.state.fortune.steering.near_success
    orders = [order for order in world.state.orders.open if record and order.id == record.order]
    return record if record and units_lacking(world, record.chain, orders) else None


def _obstacle_to_blocking(world: World) -> Why | None:
    state, limits = world.state, _limits(world)
    if limits is None:
        return Why.LEVEL_TOO_LOW
    if state.today.blocked_energy >= limits.daily_energy:
        return Why.DAILY_LIMIT_REACHED
    return Why.COOLING_DOWN if state.now < state.fortune.steering.next_block_at else None


def _order_to_block(world: World, chain: str) -> Order | None:
    """An open order that lacks nothing but a little of this chain."""
    content, state = world.content, world.state
    stock, near = held(world), content.tables.dda.near_units
    for order in state.orders.open:
        chains = {content.pieces[piece].chain for piece in Counter(order.pieces) - stock}
        if chains == {chain} and 0 < units_lacking(world, chain, [order]) <= near:
            return order
    return None
