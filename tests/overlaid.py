"""The shipped tables under shipped overlays, and games to try the order models in."""

from functools import cache

from game.content.content import Content
from game.content.overlays import Changes
from game.content.patching import patched
from game.core.board.state import new_piece
from game.core.orders.serving import Deliver
from game.persistence.table_source import read_overlay
from tests.support import DATA, content, do


@cache
def under(*overlays, **values):
    """A value's address is written with __ for each dot."""
    tables = content().tables
    for name in overlays:
        tables = patched(tables, read_overlay(DATA / "overlays" / f"{name}.json").file, name)
    addressed = {address.replace("__", "."): value for address, value in values.items()}
    return Content(patched(tables, Changes(set=addressed), "test"))


def serve(game, order):
    """With pieces out of thin air."""
    game.state.warehouse.pieces += [new_piece(game.content, piece) for piece in order.pieces]
    return do(game, Deliver(order.id))


def open_ids(game):
    return [order.id for order in game.state.orders.open]
