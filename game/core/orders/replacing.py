"""Orders that leave unserved: stale ones and reshuffled ones."""

from fractions import Fraction

from game.base.units import SECOND, Millis
from game.content.order_models import Tier
from game.core.orders.demand import energy_in, in_trays, units_lacking
from game.core.orders.fitting import pieces_of_tier
from game.core.orders.guests import is_ordinary, seat, withdraw
from game.core.orders.models import compose_order
from game.core.orders.notes import note
from game.core.orders.phases import Phase, phase
from game.core.orders.state import Order
from game.core.orders.terms import Stage, Verdict
from game.core.orders.tiers import tier_of
from game.core.story.events import Built
from game.core.story.route import builds_made
from game.core.world import World


def is_nearly_done(world: World, order: Order) -> bool:
    """True if enough of the order's energy is in stock. Lower pieces count towards higher ones."""
    content, in_stock = world.content, Fraction()
    for chain in {content.pieces[piece].chain for piece in order.pieces}:
        pieces = [piece for piece in order.pieces if content.pieces[piece].chain == chain]
        lacking = Fraction(units_lacking(world, chain, [order]), sum(map(content.units_of, pieces)))
        in_stock += energy_in(content, pieces) * (1 - lacking)
    enough = content.tables.orders.nearly_done_percent * energy_in(content, order.pieces)
    return 100 * in_stock >= enough


def next_staleness(world: World) -> Millis | None:
    if not world.content.tables.phases.enabled:
        return None
    times = (_stale_at(world, order) for order in in_trays(world))
    return min((time for time in times if time > world.state.now), default=None)


def replace_stale(world: World, _cause: object = None) -> None:
    """On a crowded board, easy orders replace stale ones. They never go stale, so this ends."""
    settings = world.content.tables.phases
    if not settings.enabled or world.main_board.room >= settings.room_wanted:
        return
    if phase(world) is not Phase.DYNAMIC:
        return
    for order in in_trays(world):
        if _is_stale(world, order) and _may_go(world, order):
            tray = _send_away(world, order, Verdict.STALE)
            seat(world, tray, order.strategy, pieces_of_tier(world, Tier.EASY))


def reshuffle(world: World, event: Built) -> None:
    """Deals the trays afresh every so many builds. A wave's peak stays: its supplies are given."""
    every, book = world.content.tables.orders.reshuffle_builds, world.state.orders
    if not (every and event.paid) or builds_made(world) % every:
        return
    leaving = [o for o in in_trays(world) if o.id not in book.surf.peaks and _may_go(world, o)]
    if leaving:
        book.surf.wave, book.adaptation.batch = None, []
    for order in leaving:
        tray = _send_away(world, order, Verdict.RESHUFFLED)
        seat(
            world,
            tray,
            order.strategy,
            compose_order(world, world.content.strategies[order.strategy]),
        )


def _stale_at(world: World, order: Order) -> Millis:
    return order.opened_at + world.content.tables.phases.stale_s * SECOND


def _is_stale(world: World, order: Order) -> bool:
    """The fallback never is, as it is what comes when nothing is easy."""
    is_old = _stale_at(world, order) <= world.state.now
    is_fallback = order.pieces == (world.content.tables.orders.fallback_piece,)
    return is_old and not is_fallback and tier_of(world, order.pieces).is_hard


def _may_go(world: World, order: Order) -> bool:
    return is_ordinary(world, order) and not is_nearly_done(world, order)


def _send_away(world: World, order: Order, verdict: Verdict) -> int:
    """Returns its tray."""
    assert order.tray is not None
    withdraw(world, order)
    note(world, Stage.REPLACEMENT, verdict, old_order=order.id)
    return order.tray
