"""What must hold between any two commands, whatever the player did."""

from collections.abc import Iterator

from game.content.economy import Currency
from game.core.board.state import MINIGAME, Piece, new_piece
from game.core.orders.demand import held, makeable
from game.core.production.boost import obstacle_to_boost
from game.core.story.minigames import minigame_under_way
from game.core.world import World
from game.liveops.roster import roster


def broken_invariants(world: World) -> Iterator[str]:
    """The last two hold in honest play only, as a cheat may take a generator away."""
    state, content = world.state, world.content
    for currency in Currency:
        if state.wallet[currency] < 0:
            yield f"{currency} is negative"
    below_cap = state.wallet[Currency.ENERGY] < content.tables.wallet.energy_cap
    if below_cap != (state.wallet.next_energy_at is not None):
        yield "the energy timer disagrees with the cap"
    for cell, piece in world.main_board.occupied():
        yield from (f"{fault} at {cell}" for fault in _faults_of(world, piece))
    if obstacle_to_boost(world, state.fortune.boost):
        yield "the boost is one that could not be set"
    if len(state.warehouse.pieces) > state.warehouse.slots:
        yield "the warehouse holds more than it has slots for"
    trays = [order.tray for order in state.orders.open if order.tray is not None]
    if len(set(trays)) != len(trays):
        yield "a tray holds two orders"
    if not 1 <= len(trays) <= content.tables.orders.max_trays:
        yield f"{len(trays)} trays hold an order"
    if not state.story.prices.keys().isdisjoint(state.story.built):
        yield "a point is both built and priced"
    if (minigame_under_way(world) is None) == (MINIGAME in state.boards):
        yield "the minigame's board disagrees with the build under way"
    for live in roster(world).lives.values():
        if live.next_moment is not None and live.next_moment <= state.now:
            yield f"{live.id} is overdue"

    stock = held(world)
    within_reach = makeable(world).union(stock)
    for order in state.orders.open:
        if not within_reach.issuperset(order.pieces):
            yield f"order {order.id} cannot be made"
    if not any(map(content.is_generator_part, stock)):
        yield "there is no generator, nor a part of one"


def _faults_of(world: World, piece: Piece) -> Iterator[str]:
    model = new_piece(world.content, piece.id)
    if bool(model.charge) != bool(piece.charge) or bool(model.chest) != bool(piece.chest):
        yield "a charge or a chest disagrees with its piece"
    deadlines = (
        piece.charge.ready_at if piece.charge else None,
        piece.chest.opens_at if piece.chest else None,
        piece.bursts_at,
    )
    if any(due is not None and due <= world.state.now for due in deadlines):
        yield "a timer is overdue"
