"""What watching an advert to its end is worth. One that is abandoned never reaches the rules."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.store import Placement
from game.core.board.access import free_piece
from game.core.board.skipping import Skipping
from game.core.bonuses.bubbles import BubblePurchase, bubble_at
from game.core.command import Plan
from game.core.event import Event
from game.core.unlocks import lock_on
from game.core.world import World


@record
class AdvertWatched(Event):
    placement: Placement


def adverts_left(world: World, placement: Placement) -> int:
    row = world.content.placements.get(placement)
    return max(0, row.daily_limit - world.state.today.adverts.get(placement, 0)) if row else 0


@record
class Viewing:
    placement: Placement
    reward: Plan

    def apply(self, world: World) -> None:
        watched = world.state.today.adverts
        watched[self.placement] = watched.get(self.placement, 0) + 1
        world.emit(AdvertWatched(self.placement))
        self.reward.apply(world)


def plan_viewing(world: World, placement: Placement, reward: Plan) -> Refusal | Viewing:
    row = world.content.placements.get(placement)
    if row is None or not row.daily_limit:
        return Refusal(Reason.NO_ADVERT)
    if row.unlock and (locked := lock_on(world, row.unlock)):
        return locked
    if not adverts_left(world, placement):
        return Refusal(Reason.ADVERTS_USED, world.state.time_to_midnight)
    return Viewing(placement, reward)


@record
class WatchForRecharge:
    cell: Cell

    def check(self, world: World) -> Refusal | Viewing:
        piece = free_piece(world.main_board, self.cell)
        if isinstance(piece, Refusal):
            return piece
        if piece.charge is None or piece.charge.ready_at is None:
            return Refusal(Reason.NOT_RECHARGING)
        return plan_viewing(world, Placement.RECHARGE, Skipping(world.main_board, self.cell, 0))


@record
class WatchForBubble:
    cell: Cell

    def check(self, world: World) -> Refusal | Viewing:
        piece = bubble_at(world, self.cell)
        if isinstance(piece, Refusal):
            return piece
        if world.content.pieces[piece.id].gems > world.content.tables.adverts.bubble_most_gems:
            return Refusal(Reason.NO_ADVERT)
        return plan_viewing(world, Placement.BUBBLE, BubblePurchase(self.cell, 0))
