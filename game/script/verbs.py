"""The verbs that stand for one game command each."""

from collections.abc import Callable
from typing import NamedTuple

from game.base.errors import InputError
from game.content.economy import CURRENCIES, MAX_PIECES_IN_A_REWARD
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.recharging import Skip
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, JumpToLevel, Put
from game.core.command import AnyCommand
from game.core.orders.serving import Deliver
from game.core.popups import Dismiss
from game.core.story.building import Build


class Verb(NamedTuple):
    usage: str
    summary: str
    command: Callable[..., AnyCommand]


def _give(item: str, amount: int) -> Give:
    if item not in CURRENCIES and not 0 <= amount <= MAX_PIECES_IN_A_REWARD:
        raise InputError(f"give takes from 0 to {MAX_PIECES_IN_A_REWARD} of a piece, not {amount}")
    return Give(item, amount)


VERBS = {
    "tap": Verb("CELL", "produce from a generator, or collect a resource piece", Tap),
    "move": Verb("CELL CELL", "drop one cell on another: merge, move or swap", Move),
    "sell": Verb("CELL", "sell without asking", Sell),
    "undo": Verb("", "take back the sale just made", Undo),
    "skip": Verb("CELL", "end a generator's cooldown with gems", Skip),
    "gift": Verb("", "place the oldest gift in the first empty cell", PlaceGift),
    "deliver": Verb("[ORDER]", "serve that order, or the ready one with the lowest id", Deliver),
    "build": Verb("[POINT]", "build that point, or the first open one", Build),
    "dismiss": Verb("[all]", "close the first waiting popup, or all of them", Dismiss),
    "give": Verb("ITEM AMOUNT", "cheat: Coin, Gem, Energy, or a piece as a gift", _give),
    "put": Verb("PIECE CELL", "cheat: replace what a cell holds", Put),
    "clear": Verb("[CELL]", "cheat: empty and uncover a cell, or the whole board", Clear),
    "level": Verb("LEVEL", "cheat: build for free up to that level", JumpToLevel),
}
