"""Dynamic difficulty: help for a player who has been spending, suspense for one who is close."""

from collections import Counter

from game.base.units import SECOND
from game.content.content import for_level
from game.content.economy import Currency
from game.content.features import Feature
from game.core.economy.events import Cause, CurrencyChanged
from game.core.orders.demand import held, units_lacking
from game.core.orders.state import Order
from game.core.production.events import Direction
from game.core.production.state import NearSuccess, Spending
from game.core.production.turn import Turn
from game.core.unlocks import is_unlocked
from game.core.world import World


def direction(turn: Turn) -> Direction | None:
    world, side = turn.world, turn.lanes.side
    if not world.content.tables.switches.dda or not turn.generator.energy:
        return None
    if world.state.now < world.state.fortune.steering.excited_until:
        return Direction.HELP
    if side is None:
        return None
    if record := _standing_record(world):
        if record.chain != side.chain:
            return None
        return Direction.FORCE_BLOCK if record.energy_to_block > 0 else Direction.FORCE_HELP
    may_start = _block_interval(world) is not None and _nearly_done(world, side.chain)
    return Direction.FORCE_BLOCK if may_start else None


def remember(turn: Turn, record: NearSuccess, energy: int) -> None:
    record.energy_to_block -= energy
    turn.world.state.today.blocked_energy += energy


def block_record(turn: Turn) -> NearSuccess:
    """The record that a blocked tap counts towards, which the first such tap starts."""
    world, side, settings = turn.world, turn.lanes.side, turn.world.content.tables.dda
    if record := _standing_record(world):
        return record
    order, interval = side and _nearly_done(world, side.chain), _block_interval(world)
    assert side and order and interval is not None, "`direction` has found all three"
    span = range(settings.block_energy_min, settings.block_energy_max + 1)
    steering = world.state.fortune.steering
    steering.next_block_at = world.state.now + interval
    steering.near_success = NearSuccess(
        order.id, side.chain, world.state.chance.choice("dda", span)
    )
    return steering.near_success


def end_record_once_met(world: World) -> None:
    """Or selling the piece that was given would bring the help back."""
    world.state.fortune.steering.near_success = _standing_record(world)


def note_spending(world: World, event: CurrencyChanged) -> None:
    if not world.content.tables.switches.dda:
        return
    if event.currency is not Currency.GEM or event.amount > 0 or event.cause is Cause.CHEAT:
        return
    now, settings, steering = (
        world.state.now,
        world.content.tables.dda,
        world.state.fortune.steering,
    )
    since = now - settings.excited_window_s * SECOND
    steering.spendings = [one for one in steering.spendings if one.at > since]
    steering.spendings.append(Spending(now, -event.amount))
    enough = sum(one.gems for one in steering.spendings) >= settings.excited_gems
    if enough and is_unlocked(world, Feature.EXCITED_PERIOD):
        steering.spendings, steering.excited_until = [], now + settings.excited_s * SECOND


def _block_interval(world: World) -> int | None:
    """The wait that a block starting now would leave behind, or None if none may start."""
    state = world.state
    row = for_level(world.content.tables.blocks, state.story.level)
    if row is None or state.today.blocked_energy >= row.daily_energy:
        return None
    return row.interval_s * SECOND if state.now >= state.fortune.steering.next_block_at else None


def _standing_record(world: World) -> NearSuccess | None:
    record = world.state.fortune.steering.near_success
    for order in world.state.orders.open:
        if record and record.order == order.id and _units_short(world, order, record.chain):
            return record
    return None


def _nearly_done(world: World, chain: str) -> Order | None:
    content, stock = world.content, held(world)
    for order in world.state.orders.open:
        chains = {content.pieces[piece].chain for piece in Counter(order.pieces) - stock}
        if (
            chains == {chain}
            and 0 < _units_short(world, order, chain) <= content.tables.dda.near_units
        ):
            return order
    return None


def _units_short(world: World, order: Order, chain: str) -> int:
    return units_lacking(world, chain, [order])
