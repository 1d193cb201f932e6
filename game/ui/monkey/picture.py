"""Holds what the last frame drew against the state."""

from collections import defaultdict
from collections.abc import Iterator

from pygame import FRect
from pygame.typing import Point

from game.base.grid import Cell
from game.content.board import Cover
from game.content.economy import Currency
from game.core.board.state import Piece
from game.core.popups import rewards_told_by
from game.ui.events.screens.boards.look import CRACK
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import centred
from game.ui.monkey.paws import Paws
from game.ui.pictures import BUBBLE, CURSOR, FROST, item_picture, piece_picture
from game.ui.scenes.board.tabletop import Tabletop
from game.ui.smoke.sketch import Label

Drawn = list[tuple[Label, Point]]

_PIECES = piece_picture("")
_COVER = "a cover"
_LEAN = 12
"""A hint, a bubble or the keyboard's hand moves a piece off its centre by less than this."""
_COUNTER = (110, 30)


def mismatches(paws: Paws) -> list[str]:
    """There are some while anything still moves."""
    drawn, found = paws.sketch.labels(), list[str]()
    if table := paws.table:
        found += _on_the_board(paws, table, drawn)
    if paws.top is paws.page:
        found += _in_the_orders(paws, drawn)
    return [*found, *_in_the_counters(paws, drawn)]


def _on_the_board(paws: Paws, table: Tabletop, drawn: Drawn) -> Iterator[str]:
    cells, hand, seen = table.cells(), table.hand, defaultdict[Cell, list[str]](list)
    for label, at in drawn:
        if (name := _board_picture(label)) and (cell := cells.cell_at(at)):
            in_place = cells.centres[cell].distance_to(at) < _LEAN
            seen[cell].append(name if in_place else f"{name} off centre")
    due = defaultdict[Cell, list[str]](list)
    for cell, piece in table.board.pieces.items():
        is_carried = cell == hand.lifted and hand.by_keyboard
        due[hand.selected or cell if is_carried else cell] += _pictures_of(piece)
        # A cover may give a glimpse of what it hides or pays.
        for glimpse in _glimpses(paws, cell, piece):
            if glimpse in seen[cell]:
                seen[cell].remove(glimpse)
    for cell in cells.grid.cells:
        if sorted(seen[cell]) != sorted(due[cell]):
            yield f"{cell} of board {table.board.id} shows {seen[cell]} and holds {due[cell]}"


def _board_picture(label: Label) -> str | None:
    name = label.name
    if label.is_text or name in (CURSOR, CRACK):
        return None
    if name.startswith(_PIECES) or name in (FROST, BUBBLE):
        return name
    return _COVER if name.startswith("covers/") or "/cover" in name else None


def _pictures_of(piece: Piece) -> list[str]:
    if piece.is_hidden:
        return [_COVER]
    over = [FROST] if piece.is_covered else [] if piece.is_free else [BUBBLE]
    return [piece_picture(piece.id), *over]


def _glimpses(paws: Paws, cell: Cell, piece: Piece) -> list[str]:
    if piece.cover is Cover.REWARD:
        return [item_picture(item) for item in paws.game.content.prize_at(cell)]
    return [piece_picture(piece.id)] if piece.is_hidden and paws.top is not paws.page else []


def _in_the_orders(paws: Paws, drawn: Drawn) -> Iterator[str]:
    cards, orders = paws.page.order_cards, paws.game.state.orders.open
    if sorted(cards) != (numbers := sorted(order.id for order in orders)):
        yield f"there are cards for orders {sorted(cards)}, and the open ones are {numbers}"
        return
    for order in orders:
        names = _names_in(cards[order.id], drawn)
        wishes = [name.removeprefix(_PIECES) for name in names if name.startswith(_PIECES)]
        if wishes != list(order.pieces) or f"+{order.coins}" not in names:
            yield f"the card of order {order.id} shows {names}, not {order.pieces} +{order.coins}"


def _in_the_counters(paws: Paws, drawn: Drawn) -> Iterator[str]:
    """They leave out what a popup has still to tell of."""
    state, content = paws.game.state, paws.game.content
    untold = [paws.top.secret, *(rewards_told_by(content, popup) for popup in state.popups)]
    for currency in Currency:
        anchor = paws.app.stage.hud.anchor(currency)
        has_counter = item_picture(currency) in _names_in(centred(anchor, 2), drawn)
        if has_counter or paws.top is paws.page:
            amount = state.wallet[currency] - sum(one.get(currency, 0) for one in untold)
            names = _names_in(centred(anchor, *_COUNTER).move(_COUNTER[0] / 2 - 2, 0), drawn)
            if abbreviated(max(0, amount)) not in names:
                yield f"the {currency} counter shows {names}, and the wallet holds {amount}"


def _names_in(rect: FRect, drawn: Drawn) -> list[str]:
    return [label.name for label, at in drawn if rect.collidepoint(at)]
