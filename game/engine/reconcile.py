"""Fits a loaded state to today's tables, in which ids may have gone or come back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TypeVar

from game.base.units import SECOND
from game.content.board import Cover
from game.content.content import Content
from game.content.economy import Currency
from game.core.board.recharging import cooldown
from game.core.board.state import Piece, PlacedPiece, new_piece
from game.core.economy.wallet import set_energy_timer
from game.core.orders.demand import makeable_with, wanted
from game.core.state import GameState
from game.core.story.chapters import fix_prices
from game.core.world import World

T = TypeVar("T")


class NoticeKind(StrEnum):
    RECOVERED = auto()
    SET_ASIDE = auto()
    RETURNED = auto()
    GENERATOR_REPLACED = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that loading did, which the player should be told."""

    kind: NoticeKind
    subject: str


def reconcile(content: Content, state: GameState) -> list[Notice]:
    world = World(content, state)
    _drop_stale_sale(world)
    before = _ids_aside(state)
    _sort_pieces(world)
    _sort_gifts(world)
    _sort_orders(world)
    state.set_aside.points = [point for point in state.story.built if point not in content.points]
    for piece in _all_pieces(state):
        _fit_charge(content, piece)
    _shorten_timers(world)
    set_energy_timer(world)
    fix_prices(world)

    after = _ids_aside(state)
    changes = {
        NoticeKind.SET_ASIDE: after - before,
        NoticeKind.RETURNED: before - after,
        NoticeKind.GENERATOR_REPLACED: _replace_lost_generators(world) if after - before else set(),
    }
    return [Notice(kind, ", ".join(sorted(ids))) for kind, ids in changes.items() if ids]


def _all_pieces(state: GameState) -> list[Piece]:
    return [*(p for board in state.boards.values() for p in board.pieces.values()), *state.gifts]


def _ids_aside(state: GameState) -> set[str]:
    aside = state.set_aside
    return {
        *(placed.piece.id for placed in aside.pieces),
        *(gift.id for gift in aside.gifts),
        *(f"#{order.id}" for order in aside.orders),
        *aside.points,
    }


def _split(items: list[T], is_known: Callable[[T], bool]) -> tuple[list[T], list[T]]:
    return [item for item in items if is_known(item)], [i for i in items if not is_known(i)]


def _has_room(state: GameState, placed: PlacedPiece) -> bool:
    board = state.boards.get(placed.board)
    return board is not None and placed.cell in board.grid and placed.cell not in board.pieces


def _drop_stale_sale(world: World) -> None:
    state, sale = world.state, world.state.last_sale
    if sale is None:
        return
    known = sale.sold.piece.id in world.content.pieces
    if known and _has_room(state, sale.sold) and sale.coins <= state.wallet[Currency.COIN]:
        _fit_charge(world.content, sale.sold.piece)
    else:
        state.last_sale = None


def _sort_pieces(world: World) -> None:
    state, known, aside = world.state, world.content.pieces, world.state.set_aside
    returning, aside.pieces = _split(aside.pieces, lambda placed: placed.piece.id in known)
    for board in state.boards.values():
        for cell in [cell for cell, piece in board.occupied() if piece.id not in known]:
            aside.pieces.append(PlacedPiece(board.id, cell, board.pieces.pop(cell)))
    for placed in returning:
        state.last_sale = None  # Its cell may be the one that the piece comes back to.
        if _has_room(state, placed):
            state.boards[placed.board].pieces[placed.cell] = placed.piece
        else:
            state.gifts.append(replace(placed.piece, cover=Cover.NONE))


def _sort_gifts(world: World) -> None:
    state, aside = world.state, world.state.set_aside
    state.gifts, aside.gifts = _split(
        state.gifts + aside.gifts, lambda gift: gift.id in world.content.pieces
    )


def _sort_orders(world: World) -> None:
    book, aside = world.state.orders, world.state.set_aside
    # Its tray has been dealt another order since, so one that returns stands beside the trays.
    waiting = [replace(order, tray=None) for order in aside.orders]
    book.open, unknown = _split(
        sorted(book.open + waiting, key=lambda order: order.id),
        lambda order: all(piece in world.content.pieces for piece in order.pieces),
    )
    aside.orders = [replace(order, tray=None) for order in unknown]
    customers = [row.id for row in world.content.tables.customers]
    book.open = [
        order
        if order.customer in customers
        else replace(order, customer=customers[order.id % len(customers)])
        for order in book.open
    ]


def _fit_charge(content: Content, piece: Piece) -> None:
    if (piece.id in content.generators) != (piece.charge is not None):
        piece.charge = new_piece(content, piece.id).charge


def _shorten_timers(world: World) -> None:
    """No wait outlasts what the tables now say, or mending a typo would not mend the save."""
    content, state, wallet = world.content, world.state, world.state.wallet
    if wallet.next_energy_at is not None:
        longest = content.tables.wallet.energy_interval_s * SECOND
        wallet.next_energy_at = min(wallet.next_energy_at, state.now + longest)
    for piece in _all_pieces(state):
        if piece.charge and piece.charge.ready_at is not None:
            longest = cooldown(content.generators[piece.id], piece.charge).length
            piece.charge.ready_at = min(piece.charge.ready_at, state.now + longest)
    for name, ready_at in state.orders.ready_at.items():
        if strategy := content.strategies.get(name):
            state.orders.ready_at[name] = min(ready_at, state.now + strategy.cooldown_s * SECOND)


def _replace_lost_generators(world: World) -> set[str]:
    """No play replaces a generator, so the player gets one for whatever they could make before."""
    content, state, aside = world.content, world.state, world.state.set_aside
    needs = [content.tables.orders.fallback_piece]
    if any(piece.charge for piece in [*aside.gifts, *(placed.piece for placed in aside.pieces)]):
        needs = [*wanted(world), *sorted(state.discovered), *needs]
    humblest = {
        min(makers, key=lambda maker: content.pieces[maker].level)
        for makers in map(content.makers_of, needs)
        if makers
    }
    held, given = {*world.main_board.stock(), *(gift.id for gift in state.gifts)}, set[str]()
    # The best first, as it may make all that a lesser one would.
    for maker in sorted(humblest, key=lambda maker: (-content.pieces[maker].level, maker)):
        if not content.makes[maker] <= makeable_with(content, held | given):
            given.add(maker)
            state.gifts.append(new_piece(content, maker))
    return given
