"""Cheats between the events, without which random play would earn too little to get far."""

from random import Random

from game.content.economy import Currency
from game.core.cheats import Give, JumpToLevel, Put
from game.ui.monkey.paws import Paws

_EVENTS_A_TOP_UP = 150
_EVENTS_AN_ORDER = 25
_EVENTS_A_LEAP = 1200
"""These two count only the events on the board."""
_LONGEST_LEAP = 15


def grant_windfalls(paws: Paws, chance: Random) -> None:
    if chance.randrange(_EVENTS_A_TOP_UP) == 0:
        _top_up(paws, chance)
    if paws.top is not paws.page or paws.page.busy:
        return
    if chance.randrange(_EVENTS_AN_ORDER) == 0:
        _supply_an_order(paws, chance)
    if chance.randrange(_EVENTS_A_LEAP) == 0:
        paws.cheat(JumpToLevel(paws.game.state.story.level + chance.randint(1, _LONGEST_LEAP)))


def _top_up(paws: Paws, chance: Random) -> None:
    """A purse is emptied now and then too, as being short has screens of its own."""
    game, currency = paws.game, chance.choice(list(Currency))
    amount = chance.choice((-game.state.wallet[currency], 20, 100, 100, 500, 500, 3000))
    paws.cheat(Give(currency, amount))
    if supplies := list(game.content.meta.supplies):
        paws.cheat(Give(chance.choice(supplies), chance.choice((1, 3, 10))))


def _supply_an_order(paws: Paws, chance: Random) -> None:
    """Served orders are what moves the activities on."""
    empty = (cell for cell in paws.board.grid.cells if cell not in paws.board.pieces)
    for piece, cell in zip(chance.choice(paws.game.state.orders.open).pieces, empty, strict=False):
        paws.cheat(Put(piece, cell))
