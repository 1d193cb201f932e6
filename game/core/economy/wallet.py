"""Earning, spending and the return of energy."""

from game.base.refusal import Reason, Refusal
from game.base.units import SECOND, ceil_div
from game.content.economy import Currency
from game.core.economy.events import Cause, CurrencyChanged
from game.core.world import World

_SHORT_OF = {
    Currency.COIN: Reason.NOT_ENOUGH_COINS,
    Currency.GEM: Reason.NOT_ENOUGH_GEMS,
    Currency.ENERGY: Reason.NO_ENERGY,
}


def shortfall(world: World, currency: Currency, price: int) -> Refusal | None:
    """The refusal for a price that the player cannot pay, or None if they can."""
    lacking = price - world.state.wallet[currency]
    return Refusal(_SHORT_OF[currency], lacking) if lacking > 0 else None


def earn(world: World, currency: Currency, amount: int, cause: Cause) -> None:
    if not amount:
        return
    wallet = world.state.wallet
    wallet.balances[currency] = wallet[currency] + amount
    if currency is Currency.ENERGY:
        set_energy_timer(world)
    world.emit(CurrencyChanged(currency, amount, cause))


def spend(world: World, currency: Currency, amount: int, cause: Cause) -> None:
    earn(world, currency, -amount, cause)


def set_energy_timer(world: World) -> None:
    """Stops the timer at the cap and starts it below. A running timer keeps its progress."""
    wallet, settings = world.state.wallet, world.content.tables.wallet
    if wallet[Currency.ENERGY] >= settings.energy_cap:
        wallet.next_energy_at = None
    elif wallet.next_energy_at is None:
        wallet.next_energy_at = world.state.now + settings.energy_interval_s * SECOND


def regenerate_energy(world: World) -> None:
    wallet = world.state.wallet
    if wallet.next_energy_at is None or wallet.next_energy_at > world.state.now:
        return
    settings = world.content.tables.wallet
    interval = settings.energy_interval_s * SECOND
    intervals = 1 + (world.state.now - wallet.next_energy_at) // interval
    wallet.next_energy_at += intervals * interval
    room = settings.energy_cap - wallet[Currency.ENERGY]
    gained = min(room, intervals * settings.energy_per_interval)
    earn(world, Currency.ENERGY, gained, Cause.REGENERATION)


def time_to_next_energy(world: World) -> int | None:
    due = world.state.wallet.next_energy_at
    return None if due is None else due - world.state.now


def time_to_full_energy(world: World) -> int:
    settings, first = world.content.tables.wallet, time_to_next_energy(world)
    if first is None:
        return 0
    room = settings.energy_cap - world.state.wallet[Currency.ENERGY]
    further_intervals = ceil_div(room, settings.energy_per_interval) - 1
    return first + further_intervals * settings.energy_interval_s * SECOND
