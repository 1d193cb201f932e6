"""Lets a test draw a board in text, act on it and read it back."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from game.base.grid import cell_at
from game.base.refusal import Refusal
from game.base.units import to_millis
from game.content.board import Cover
from game.content.content import Content
from game.content.economy import Currency
from game.content.loader import load_content
from game.core.board.state import new_piece
from game.core.orders.guests import open_order
from game.engine.digest import digest
from game.engine.new_game import new_game
from game.lab.bot import next_command
from game.persistence.save_format import from_bytes, to_bytes
from game.session import ManualClock, Session

ROOT = Path(__file__).parent.parent
DATA = ROOT / "data"
START = to_millis(datetime(2026, 10, 20, 12, tzinfo=UTC))

CHAINS = {
    "A": "FoodA",
    "B": "FoodB",
    "R": "FruitA",
    "S": "FruitB",
    "G": "FoodGenerator",
    "H": "FruitGenerator",
    "C": "CoinChess",
    "M": "GemChess",
    "E": "EnergyChess",
}
_LETTERS = {chain: letter for letter, chain in CHAINS.items()}
_MARKS = {Cover.NONE: "{}", Cover.HALF: "({})", Cover.FULL: "[{}]"}


@cache
def content():
    return load_content(DATA)


def tuned(**changes):
    """The shipped tables, with settings updated by a dict or rows replaced by a list."""
    tables = content().tables
    for name, change in changes.items():
        value = getattr(tables, name).model_copy(update=change) if type(change) is dict else change
        tables = replace(tables, **{name: value})
    return Content(tables)


def piece_id(short):
    return f"{CHAINS[short[0]]}{int(short[1:]):02}"


def fresh(seed=1, tables=None):
    return new_game(tables or content(), seed, START)


def game_with(drawing, seed=1, tables=None):
    """`A3` is a free FoodA03, `(A3)` one under ice, `[A3]` one under snow, `.` an empty cell."""
    game = fresh(seed, tables)
    draw(game, drawing)
    return game


def draw(game, drawing):
    board = game.world.main_board
    board.pieces.clear()
    for y, line in enumerate(drawing.strip().splitlines()):
        for x, word in enumerate(line.split()):
            if word != ".":
                piece = new_piece(game.content, piece_id(word.strip("()[]")))
                piece.cover = {"(": Cover.HALF, "[": Cover.FULL}.get(word[0], Cover.NONE)
                board.pieces[cell_at(x, y)] = piece


def shows(game, drawing):
    """Asserts that the board is this drawing, and empty beyond it."""
    expected = {
        cell_at(x, y): word
        for y, line in enumerate(drawing.strip().splitlines())
        for x, word in enumerate(line.split())
        if word != "."
    }
    actual = {}
    for cell, piece in game.world.main_board.occupied():
        row = game.content.pieces[piece.id]
        actual[cell] = _MARKS[piece.cover].format(f"{_LETTERS[row.chain]}{row.level}")
    assert actual == expected


def fill(game, short="A1"):
    board = game.world.main_board
    while cell := board.first_empty():
        board.pieces[cell] = new_piece(game.content, piece_id(short))


def order_for(game, *shorts, strategy="Easy01", tray=1):
    """Puts this order in that tray, in place of whatever was there."""
    book = game.state.orders
    book.open = [order for order in book.open if order.tray != tray]
    open_order(game.world, tuple(map(piece_id, shorts)), strategy, tray)
    game.world.events.clear()
    return book.open[-1]


def do(game, *commands):
    events = []
    for command in commands:
        outcome = game.run(command)
        assert not isinstance(outcome, Refusal), f"{command} was refused: {outcome}"
        events += outcome
    return events


def refusal(game, command):
    """The reason, having made sure that the refusal changed nothing."""
    before = digest(game.state)
    outcome = game.run(command)
    assert isinstance(outcome, Refusal), f"{command} was allowed"
    assert digest(game.state) == before
    return outcome.reason


def coins(game):
    return game.state.wallet[Currency.COIN]


def gems(game):
    return game.state.wallet[Currency.GEM]


def energy(game):
    return game.state.wallet[Currency.ENERGY]


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]


def reloaded(game, tables=None):
    """The session that opening this game's save at once would give."""
    state = from_bytes(to_bytes(game.state, game.state.utc)).state
    return Session.open(tables or game.content, ManualClock(state.utc), None, 0, state)


def bot_step(game):
    if command := next_command(game):
        return do(game, command)
    return game.advance(game.time_to_next_change())


def edit_json(path, change):
    document = json.loads(path.read_text(encoding="utf-8"))
    change(document)
    path.write_text(json.dumps(document, ensure_ascii=False, indent=1), encoding="utf-8")
