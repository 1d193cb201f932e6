"""Fits a loaded state to today's numbers. No wait outlasts what the tables now say."""

from game.base.units import SECOND, Millis
from game.content.chests import CHOICES
from game.content.content import Content
from game.content.pieces import GeneratorKind
from game.core.board.recharging import cooldown
from game.core.board.state import Charge, Chest, Piece, new_piece
from game.core.economy.wallet import set_energy_timer
from game.core.production.boost import step_down
from game.core.warehouse.expanding import starting_slots
from game.core.world import World
from game.engine.refit_story import refit_story


def refit(world: World) -> None:
    content, state = world.content, world.state
    refit_story(world)
    on_boards = [piece for board in state.every_board() for piece in board.pieces.values()]
    sold = [state.last_sale.sold.piece] if state.last_sale else []
    for piece in (*on_boards, *state.gifts, *state.warehouse.pieces, *sold):
        _fit_piece(world, piece)
    _shorten_timers(world)
    for book in state.meta.books.values():  # No round can have begun after today.
        book.began_at = min(book.began_at, state.next_midnight - 1)
    state.warehouse.slots = max(state.warehouse.slots, starting_slots(content))
    slots = len(content.tables.shop.slot_tiers)
    state.shop.offers = [
        offer
        for offer in state.shop.offers
        if offer.piece in content.pieces and offer.number <= slots
    ]
    steering = state.fortune.steering
    if steering.near_success and steering.near_success.chain not in content.chains:
        steering.near_success = None
    set_energy_timer(world)
    step_down(world)


def _within(world: World, deadline: Millis, seconds: int) -> Millis:
    return min(deadline, world.state.now + seconds * SECOND)


def _fit_piece(world: World, piece: Piece) -> None:
    model = new_piece(world.content, piece.id)
    if piece.charge and model.charge:
        piece.charge = _fitted_charge(world, piece.id, piece.charge) or model.charge
    else:
        piece.charge = model.charge
    if piece.chest and model.chest:
        _fit_chest(world, piece.id, piece.chest)
    else:
        piece.chest = model.chest
    if piece.bursts_at is not None:
        piece.bursts_at = _within(world, piece.bursts_at, world.content.tables.merging.bubble_s)


def _fitted_charge(world: World, piece: str, charge: Charge) -> Charge | None:
    row = world.content.generators[piece]
    if charge.ready_at is not None:
        if row.kind is GeneratorKind.CONVERTER:
            return None
        charge.ready_at = _within(world, charge.ready_at, cooldown(row, charge).length // SECOND)
    return charge


def _fit_chest(world: World, piece: str, chest: Chest) -> None:
    row = world.content.chests.get(piece)
    if row is None or not row.unlock_s:
        chest.locked, chest.opens_at = False, None
    elif chest.opens_at is not None:
        chest.opens_at = _within(world, chest.opens_at, row.unlock_s)
    chest.taken = min(chest.taken, row.taps - 1) if row else 0
    if row or not _are_choices(world.content, chest.choices):
        chest.choices = []


def _are_choices(content: Content, pieces: list[str]) -> bool:
    return len(pieces) == CHOICES and all(piece in content.pieces for piece in pieces)


def _shorten_timers(world: World) -> None:
    tables, state = world.content.tables, world.state
    wallet, book, fortune = state.wallet, state.orders, state.fortune
    if wallet.next_energy_at is not None:
        wallet.next_energy_at = _within(
            world, wallet.next_energy_at, tables.wallet.energy_interval_s
        )
    if state.shop.refresh_at is not None:
        state.shop.refresh_at = _within(world, state.shop.refresh_at, tables.shop.refresh_s)
    for name, ready_at in book.ready_at.items():
        if strategy := world.content.strategies.get(name):
            book.ready_at[name] = _within(world, ready_at, strategy.cooldown_s)
    book.next_reroll_at = _within(world, book.next_reroll_at, tables.orders.reroll_s)
    fortune.next_lucky_at = _within(world, fortune.next_lucky_at, max(tables.lucky.cooldowns_s))
    steering = fortune.steering
    steering.excited_until = _within(world, steering.excited_until, tables.dda.excited_s)
    block_s = max((row.interval_s for row in tables.blocks), default=0)
    steering.next_block_at = _within(world, steering.next_block_at, block_s)
    special_s = max((row.interval_s for row in tables.special_lucky), default=0)
    steering.next_special_at = _within(world, steering.next_special_at, special_s)
