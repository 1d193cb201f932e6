"""Three phases: guided orders one at a time, a preset chain, and then guests from a pool."""

from enum import StrEnum

from game.base.units import SECOND, Millis
from game.content.orders import TutorialOrderRow
from game.core.orders.demand import in_trays
from game.core.orders.notes import note
from game.core.orders.state import GuestPool
from game.core.orders.terms import Figure, Stage, Verdict
from game.core.world import World


class Phase(StrEnum):
    GUIDED = Verdict.GUIDED.value
    PRESET = Verdict.PRESET.value
    DYNAMIC = Verdict.DYNAMIC.value


def phase(world: World) -> Phase | None:
    """The present phase, or None where the tables have no phases."""
    tables, book = world.content.tables, world.state.orders
    if not tables.phases.enabled:
        return None
    if world.state.story.level >= tables.orders.tutorial_ends_at_level:
        return Phase.DYNAMIC
    dealt = set(book.script_dealt)
    done = dealt - {order.script_row for order in book.open}
    if any(row.id not in done for row in script_until(world, Phase.GUIDED)):
        return Phase.GUIDED
    if any(row.id not in dealt for row in script_until(world, Phase.PRESET)):
        return Phase.PRESET
    return Phase.DYNAMIC


def script_until(world: World, last: Phase) -> list[TutorialOrderRow]:
    """The scripted orders up to the end of that phase."""
    settings = world.content.tables.phases
    preset = 0 if last is Phase.GUIDED else settings.preset_orders
    return world.content.tutorial_orders[: settings.guided_orders + preset]


def pool_now(world: World) -> GuestPool:
    """The pool as of its last refill, or of now if it is full. So it needs no timer."""
    settings, pool, now = world.content.tables.phases, world.state.orders.pool, world.state.now
    if pool is not None:
        refills, since_last = divmod(now - pool.counted_at, settings.refill_s * SECOND)
        if (guests := pool.guests + refills * settings.refill_guests) < settings.pool_size:
            return GuestPool(guests, now - since_last)
    return GuestPool(settings.pool_size, now)


def next_guest_at(world: World) -> Millis:
    """When the empty pool gets a guest. Zero if nobody need be waited for."""
    if phase(world) is not Phase.DYNAMIC or (pool := pool_now(world)).guests:
        return 0
    return pool.counted_at + world.content.tables.phases.refill_s * SECOND


def take_guest(world: World) -> None:
    if phase(world) is Phase.DYNAMIC:
        pool = world.state.orders.pool = pool_now(world)
        pool.guests = max(0, pool.guests - 1)


def note_phase(world: World) -> None:
    present = phase(world)
    if present is Phase.DYNAMIC:
        guests = pool_now(world).guests
        excuse = [] if guests or in_trays(world) else [(Figure.VERDICT, Verdict.LAST_TRAY)]
        note(world, Stage.PHASE, present, counters=excuse, guests_waiting=guests)
    elif present:
        note(world, Stage.PHASE, present)
