"""Features of the board, of its merges and of the orders."""

from collections import Counter
from enum import IntEnum, auto
from typing import NamedTuple

from game.content.drop_model import SEQUENCE_LENGTH
from game.core.board.state import Piece
from game.core.orders.demand import energy_in
from game.core.production.model.survey import Survey, percent
from game.core.production.turn import Turn

PAIR_LEVELS = 6
ORDER_SLOTS = 6


class Board(NamedTuple):
    cells: int
    unlocked_cells: int
    empty_cells: int
    occupancy_percent: int
    fragmentation_percent: int
    hidden_cells: int
    frozen_cells: int
    bubbles: int
    products: int
    product_kinds: int
    highest_level: int
    energy: int
    generators: int
    resting_generators: int
    stored: int
    free_slots: int


class Merges(NamedTuple):
    pairs: int
    singles: int
    thaws: int
    for_orders: int


class Orders(NamedTuple):
    open: int
    ready: int
    one_away: int
    pieces: int
    energy: int
    energy_lacking: int
    coins: int


class OneOrder(NamedTuple):
    pieces: int = 0
    pieces_lacking: int = 0
    energy: int = 0
    energy_lacking: int = 0
    coins: int = 0


class Role(IntEnum):
    """What a piece is to the tapped generator. No id is used, so new rows need no new model."""

    MAIN_CHAIN = auto()
    SIDE_CHAIN = auto()
    OTHER_PRODUCT = auto()
    GENERATOR = auto()
    RESOURCE = auto()
    CHEST = auto()
    OTHER = auto()
    BUBBLE = auto()
    FROZEN = auto()
    HIDDEN = auto()


def board(survey: Survey) -> Board:
    content, warehouse, grid = survey.content, survey.state.warehouse, survey.turn.board.grid
    pieces, empty = survey.turn.board.pieces.values(), survey.turn.board.room
    hidden, frozen = sum(piece.is_hidden for piece in pieces), survey.frozen.total()
    unlocked, mergeable = len(grid.cells) - hidden - frozen, _mergeable(survey)
    products = {piece: n for piece, n in survey.on_board.items() if piece in content.products}
    charges = [piece.charge for piece in pieces if piece.charge and piece.is_free]
    return Board(
        cells=len(grid.cells),
        unlocked_cells=unlocked,
        empty_cells=empty,
        occupancy_percent=percent(unlocked - empty, unlocked),
        fragmentation_percent=percent(_singles(mergeable), sum(mergeable.values())),
        hidden_cells=hidden,
        frozen_cells=frozen,
        bubbles=sum(piece.bursts_at is not None for piece in pieces),
        products=sum(products.values()),
        product_kinds=len(products),
        highest_level=max((content.pieces[piece].level for piece in products), default=0),
        energy=energy_in(content, survey.on_board.elements()),
        generators=len(charges),
        resting_generators=sum(not charge.taps for charge in charges),
        stored=len(warehouse.pieces),
        free_slots=warehouse.slots - len(warehouse.pieces),
    )


def merges(survey: Survey) -> Merges:
    mergeable, merges_into = _mergeable(survey), survey.content.merges_into
    pairs = {piece: count // 2 for piece, count in mergeable.items()}
    return Merges(
        pairs=sum(pairs.values()),
        singles=_singles(mergeable),
        thaws=sum(min(count, survey.frozen[piece]) for piece, count in mergeable.items()),
        for_orders=sum(min(n, survey.lacking[merges_into[piece]]) for piece, n in pairs.items()),
    )


def pairs_by_level(survey: Survey) -> list[int]:
    """The last level stands for all above it too."""
    pairs = [0] * PAIR_LEVELS
    for piece, count in _mergeable(survey).items():
        pairs[min(survey.content.pieces[piece].level, PAIR_LEVELS) - 1] += count // 2
    return pairs


def orders(survey: Survey) -> Orders:
    sizes = Counter(lacking.total() for lacking in survey.lacking_by_order)
    return Orders(
        open=sizes.total(),
        ready=sizes[0],
        one_away=sizes[1],
        pieces=survey.wanted.total(),
        energy=energy_in(survey.content, survey.wanted.elements()),
        energy_lacking=energy_in(survey.content, survey.lacking.elements()),
        coins=sum(order.coins for order in survey.state.orders.open),
    )


def nearest_orders(survey: Survey) -> list[int]:
    """From the one that lacks the least energy."""
    rows = [
        OneOrder(
            pieces=len(order.pieces),
            pieces_lacking=lacking.total(),
            energy=energy_in(survey.content, order.pieces),
            energy_lacking=energy_in(survey.content, lacking.elements()),
            coins=order.coins,
        )
        for order, lacking in zip(survey.state.orders.open, survey.lacking_by_order, strict=True)
    ]
    rows.sort(key=lambda row: row.energy_lacking)
    padded = (rows + [OneOrder()] * ORDER_SLOTS)[:ORDER_SLOTS]
    return [value for row in padded for value in row]


def piece_sequence(turn: Turn) -> list[tuple[int, int]]:
    """The role and level of the first pieces, in reading order."""
    rows = turn.world.content.pieces
    return [
        (_role(turn, piece).value, 0 if piece.is_hidden else rows[piece.id].level)
        for _, piece in turn.board.occupied()
    ][:SEQUENCE_LENGTH]


def _role(turn: Turn, piece: Piece) -> Role:
    content, (main, side) = turn.world.content, turn.lanes
    if piece.is_covered:
        return Role.HIDDEN if piece.is_hidden else Role.FROZEN
    if not piece.is_free:
        return Role.BUBBLE
    chain = content.pieces[piece.id].chain
    if chain == main.chain:
        return Role.MAIN_CHAIN
    if side and chain == side.chain:
        return Role.SIDE_CHAIN
    if piece.charge or chain in content.families:
        return Role.GENERATOR
    if piece.id in content.products:
        return Role.OTHER_PRODUCT
    if piece.id in content.resources:
        return Role.RESOURCE
    return Role.CHEST if piece.chest else Role.OTHER


def _mergeable(survey: Survey) -> dict[str, int]:
    return {one: n for one, n in survey.on_board.items() if one in survey.content.merges_into}


def _singles(mergeable: dict[str, int]) -> int:
    return sum(count % 2 for count in mergeable.values())
