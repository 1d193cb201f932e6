"""The piggy bank fills with play, is on sale for a while once it is full, and then rests."""

from typing import NamedTuple

from game.base.rows import nth_or_last
from game.base.units import SECOND, Millis
from game.content.features import Feature
from game.content.meta.market import PiggyBankRow
from game.core.meta.state import PiggyBank
from game.core.story.events import Built
from game.core.unlocks import is_open
from game.core.world import World
from game.meta.events import PiggyBankFed


class Piggy(NamedTuple):
    row: PiggyBankRow
    gems: int
    on_sale_until: Millis | None
    rests_until: Millis | None


def _row(world: World) -> PiggyBankRow:
    rows = world.content.meta.piggy_banks
    return nth_or_last(rows, world.state.meta.market.piggy.broken)


def _as_of_now(world: World) -> PiggyBank:
    """One that was not bought in time starts again, in the same tier."""
    bank, row = world.state.meta.market.piggy, _row(world)
    if bank.full_at is None or world.state.now < (end := bank.full_at + row.window_s * SECOND):
        return bank
    return PiggyBank(bank.broken, rests_until=end + row.cooldown_s * SECOND)


def piggy(world: World) -> Piggy:
    bank, row = _as_of_now(world), _row(world)
    if bank.full_at is not None:
        return Piggy(row, row.full, bank.full_at + row.window_s * SECOND, None)
    resting = bank.rests_until if bank.rests_until > world.state.now else None
    return Piggy(row, min(row.full, row.start + bank.added), None, resting)


def _feed(world: World, gems: int) -> None:
    bank, row = _as_of_now(world), _row(world)
    is_filling = bank.full_at is None and bank.rests_until <= world.state.now
    if not (gems and is_filling and is_open(world, Feature.PIGGY_BANK)):
        return
    world.state.meta.market.piggy = bank
    bank.added += gems
    if is_full := row.start + bank.added >= row.full:
        bank.full_at = world.state.now
    world.emit(PiggyBankFed(min(row.full, row.start + bank.added), is_full))


def feed_for_build(world: World, event: Built) -> None:
    if event.paid:
        _feed(world, _row(world).win)


def feed_for_no_energy(world: World) -> None:
    _feed(world, _row(world).loss)


def break_piggy_bank(world: World) -> None:
    market, rest = world.state.meta.market, _row(world).cooldown_s * SECOND
    market.piggy = PiggyBank(market.piggy.broken + 1, rests_until=world.state.now + rest)
