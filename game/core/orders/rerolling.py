"""Sending a guest away for another, free but not often. It earns nothing and starts no cooldown."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import SECOND
from game.content.order_models import Tier
from game.content.orders import TUTORIAL, OrderModel, StrategyRow
from game.core.orders.events import OrderRerolled
from game.core.orders.fitting import pieces_of_tier
from game.core.orders.generation import generate
from game.core.orders.guests import is_ordinary, seat
from game.core.orders.notes import note
from game.core.orders.picking import orderable
from game.core.orders.state import Order
from game.core.orders.terms import Stage
from game.core.orders.tiers import tier_of
from game.core.world import World


def _hardest(world: World, order: Order) -> str:
    return max(order.pieces, key=lambda piece: world.content.pieces[piece].equiv_energy)


@record
class Rerolling:
    order: Order
    tray: int
    strategy: StrategyRow

    def apply(self, world: World) -> None:
        book = world.state.orders
        book.open.remove(self.order)
        book.next_reroll_at = world.state.now + world.content.tables.orders.reroll_s * SECOND
        world.emit(OrderRerolled(self.order.id))
        hardest = _hardest(world, self.order)
        note(world, Stage.REROLL, self.strategy.id, old_order=self.order.id, left_out=hardest)
        seat(world, self.tray, self.strategy.id, self._pieces(world, hardest))

    def _pieces(self, world: World, avoid: str) -> tuple[str, ...]:
        """Where orders go by cost, a tier easier. The batch or the wave does not move on."""
        invited = self.order.strategy != TUTORIAL and not is_ordinary(world, self.order)
        if invited or world.content.tables.orders.model is OrderModel.WALK:
            return generate(world, self.strategy, avoid)
        rank = tier_of(world, self.order.pieces).rank
        return pieces_of_tier(world, list(Tier)[max(0, rank - 1)], avoid)


@record
class Reroll:
    order: int

    def check(self, world: World) -> Refusal | Rerolling:
        content, book = world.content, world.state.orders
        order = next((order for order in book.open if order.id == self.order), None)
        if order is None:
            return Refusal(Reason.NO_SUCH_ORDER)
        tray = next((tray for tray in content.trays if tray.id == order.tray), None)
        # A scripted order is replaced by the strategy that its tray falls back on last.
        names = (order.strategy, *reversed(tray.strategies)) if tray else ()
        name = next((name for name in names if name in content.strategies), None)
        if tray is None or name is None:
            return Refusal(Reason.NOT_REROLLABLE)
        if book.next_reroll_at > world.state.now:
            return Refusal(Reason.REROLL_USED, book.next_reroll_at - world.state.now)
        if all(row.id == _hardest(world, order) for row in orderable(world)):
            return Refusal(Reason.NOT_REROLLABLE)
        return Rerolling(order, tray.id, content.strategies[name])
