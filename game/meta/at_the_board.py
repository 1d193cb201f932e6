"""What perks and boosts do to a tap and to a generator's rest."""

from game.base.units import SECOND
from game.content.economy import Currency
from game.content.meta.perks import Perk
from game.core.board.events import GeneratorDrained
from game.core.board.state import MAIN
from game.core.economy.events import Cause
from game.core.economy.wallet import earn
from game.core.production.events import Produced
from game.core.world import World
from game.meta.events import RestHastened
from game.meta.greetings import use_haste
from game.meta.market.piggy_bank import feed_for_no_energy
from game.meta.perks import WHOLE, perks, take_share

_ENERGY, _THRIFT = Currency.ENERGY, Perk.THRIFT


def follow_drop(world: World, event: Produced) -> None:
    if not event.energy:
        return
    if saved := take_share(world, _THRIFT, event.energy):
        earn(world, _ENERGY, saved, Cause.PERK)
    elif not world.state.wallet.balances[_ENERGY]:
        feed_for_no_energy(world)


def hasten_rest(world: World, event: GeneratorDrained) -> None:
    """A generator that works by itself is left alone, or it would use a boost up unseen."""
    if event.board != MAIN or event.piece in world.content.automatic or not event.seconds:
        return
    piece, now = world.main_board.pieces.get(event.cell), world.state.now
    if piece is None or piece.charge is None or piece.charge.ready_at is None:
        return
    if haste := perks(world)[Perk.HASTE] + use_haste(world) * WHOLE // 100:
        rest = (piece.charge.ready_at - now) * WHOLE // (WHOLE + haste)
        piece.charge.ready_at = now + rest
        world.emit(RestHastened(MAIN, event.cell, event.piece, rest // SECOND))
