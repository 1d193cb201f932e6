"""Fits a loaded state to today's tables, in which ids may have gone or come back."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto
from typing import TypeVar

from game.base.record import record
from game.content.board import Cover
from game.content.content import Content
from game.content.economy import Currency
from game.content.meta.market import Stall
from game.core.activities.pieces import without_strays
from game.core.board.state import MINIGAME, Board, Piece, PlacedPiece, new_piece
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.orders.demand import held, makeable_with, wanted
from game.core.state import GameState
from game.core.world import World
from game.engine.refit import refit
from game.engine.refit_activities import follow_renamed_themes, refit_activities

T = TypeVar("T")


class NoticeKind(StrEnum):
    RECOVERED = auto()
    SET_ASIDE = auto()
    RETURNED = auto()
    GENERATOR_REPLACED = auto()
    BAD_MAIL = auto()
    PURCHASE_DELIVERED = auto()


@record
class Notice:
    """Something that loading did, which the player should be told."""

    kind: NoticeKind
    subject: str


def reconcile(content: Content, state: GameState) -> list[Notice]:
    """Changes the state in place, and returns what the player should be told of that."""
    world = World(content, state)
    follow_renamed_themes(world)
    _drop_stale_sale(world)
    before = _ids_aside(world)
    _sort_pieces(world)
    _sort_gifts(world)
    _sort_orders(world)
    state.set_aside.points = [
        point for point in state.story.built if point not in content.story.points
    ]
    refit_activities(world)
    refit(world)

    after = _ids_aside(world)
    changes = {
        NoticeKind.SET_ASIDE: after - before,
        NoticeKind.RETURNED: before - after,
        NoticeKind.GENERATOR_REPLACED: _replace_lost_generators(world) if after - before else set(),
    }
    return [Notice(kind, ", ".join(sorted(ids))) for kind, ids in changes.items() if ids]


def _ids_aside(world: World) -> set[str]:
    """A stall's own activity comes and goes with the stall, and that is no news."""
    aside = world.state.set_aside
    stalls = {row.id for row in world.content.tables.activities if row.unlock in tuple(Stall)}
    return {
        *(placed.piece.id for placed in aside.pieces),
        *(gift.id for gift in aside.gifts),
        *(f"#{order.id}" for order in aside.orders),
        *aside.points,
        *(run.activity for run in aside.runs if run.activity not in stalls),
    }


def _split(items: list[T], is_known: Callable[[T], bool]) -> tuple[list[T], list[T]]:
    return [item for item in items if is_known(item)], [i for i in items if not is_known(i)]


def _board_of(state: GameState, placed: PlacedPiece) -> Board | None:
    """None if that, or the piece's cell, has gone."""
    boards = (board for board in state.every_board() if board.id == placed.board)
    return next((board for board in boards if placed.cell in board.grid), None)


def _drop_stale_sale(world: World) -> None:
    state, sale = world.state, world.state.last_sale
    if sale is None:
        return
    known = sale.sold.piece.id in world.content.pieces
    affordable = sale.coins <= state.wallet[Currency.COIN]
    if not (known and affordable and _board_of(state, sale.sold)):
        state.last_sale = None


def _sort_pieces(world: World) -> None:
    state, known, aside = world.state, world.content.pieces, world.state.set_aside
    returning, aside.pieces = _split(aside.pieces, lambda placed: placed.piece.id in known)
    for board in state.every_board():
        if board.id == MINIGAME:
            continue  # Its pieces are not the player's, and it can be laid out afresh.
        for cell in [cell for cell, piece in board.occupied() if piece.id not in known]:
            aside.pieces.append(PlacedPiece(board.id, cell, board.pieces.pop(cell)))
    for placed in returning:
        if (home := _board_of(state, placed)) and placed.cell not in home.pieces:
            home.pieces[placed.cell] = placed.piece
        elif placed.piece.bursts_at is None:  # One in a bubble was never the player's.
            _give_back(world, replace(placed.piece, cover=Cover.NONE))


def _give_back(world: World, piece: Piece) -> None:
    """A theme's own piece belongs beside its board."""
    if piece.id in world.content.liveops.theme_of_piece:
        grant(world, without_strays(world, {piece.id: 1}), Cause.ACTIVITY)
    else:
        world.state.gifts.append(piece)


def _sort_gifts(world: World) -> None:
    """A stored piece is set aside with the gifts, as its slot may be taken before it returns."""
    state, aside, known = world.state, world.state.set_aside, world.content.pieces
    state.warehouse.pieces, unknown = _split(state.warehouse.pieces, lambda one: one.id in known)
    state.gifts, lost = _split(state.gifts, lambda one: one.id in known)
    returning, waiting = _split(aside.gifts, lambda one: one.id in known)
    aside.gifts = lost + waiting + unknown
    for piece in returning:
        _give_back(world, piece)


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
    owned, given = {*held(world), *(gift.id for gift in state.gifts)}, set[str]()
    # The best first, as it may make all that a lesser one would.
    for maker in sorted(humblest, key=lambda maker: (-content.pieces[maker].level, maker)):
        if not content.makes[maker] <= makeable_with(content, owned | given):
            given.add(maker)
            state.gifts.append(new_piece(content, maker))
    return given
