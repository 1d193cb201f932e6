"""Orders that rise to a peak and then let go, with supplies before the peak and a reward after."""

from game.base.chance import Odds
from game.content.order_models import Tier, WaveRow
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.orders.events import OrderServed
from game.core.orders.notes import drawn, note
from game.core.orders.terms import Stage, Verdict
from game.core.orders.tiers import would_leave_nothing_easier
from game.core.world import World


def next_tier(world: World) -> Tier:
    """The tier of the next order. The wave waits while the trays hold only hard ones."""
    surf, wave = world.state.orders.surf, _wave_under_way(world)
    tier, planned = wave.tiers[surf.dealt], " ".join(wave.tiers[surf.dealt :])
    if would_leave_nothing_easier(world, tier):
        note(world, Stage.TIER, Tier.EASY, verdict=Verdict.TOO_MANY_HARD, planned=planned)
        return Tier.EASY
    surf.dealt += 1
    if surf.dealt == len(wave.rising):
        supplies = " ".join(f"{item} x{amount}" for item, amount in wave.supplies.items())
        note(world, Stage.TIER, tier, verdict=Verdict.PEAK, planned=planned, supplies=supplies)
        _prepare_for_peak(world, wave)
    else:
        verdict = Verdict.RISING if surf.dealt < len(wave.rising) else Verdict.RELIEF
        note(world, Stage.TIER, tier, verdict=verdict, planned=planned)
    return tier


def reward_peak(world: World, event: OrderServed) -> None:
    """Pays for a wave's peak, even if the tables have turned to another model since."""
    if wave := _row(world, world.state.orders.surf.peaks.pop(event.order, None)):
        grant(world, wave.reward, Cause.WAVE)


def _row(world: World, name: str | None) -> WaveRow | None:
    return next((row for row in world.content.tables.waves if row.id == name), None)


def _wave_under_way(world: World) -> WaveRow:
    surf = world.state.orders.surf
    if (wave := _row(world, surf.wave)) and surf.dealt < len(wave.tiers):
        return wave
    rows = {row.id: row for row in world.content.tables.waves}
    odds = Odds({name: row.weight for name, row in rows.items()})
    surf.wave, surf.dealt = world.state.chance.weighted("order_wave", odds), 0
    note(world, Stage.WAVE, surf.wave, drawn(odds.weights, surf.wave))
    return rows[surf.wave]


def _prepare_for_peak(world: World, wave: WaveRow) -> None:
    book = world.state.orders
    still_open = {order.id for order in book.open}
    peaks = {order: name for order, name in book.surf.peaks.items() if order in still_open}
    book.surf.peaks = peaks | {book.last_id + 1: wave.id}
    grant(world, wave.supplies, Cause.WAVE)
