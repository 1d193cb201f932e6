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
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give
from game.core.orders.guests import open_order
from game.core.popups import Dismiss
from game.core.production.events import Produced
from game.core.story.building import Build
from game.engine.digest import digest
from game.engine.game import Game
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
    "J": "JoyA",
    "K": "ClothingA",
    "T": "ClothingTrans",
    "Y": "ToyA",
    "F": "FlowerA",
    "C": "CoinChess",
    "M": "GemChess",
    "E": "EnergyChess",
}
_LETTERS = {chain: letter for letter, chain in CHAINS.items()}
_MARKS = {Cover.NONE: "{}", Cover.HALF: "({})", Cover.FULL: "[{}]", Cover.REWARD: "*{}*"}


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
    return short if short in content().pieces else f"{CHAINS[short[0]]}{int(short[1:]):02}"


def fresh(seed=1, tables=None):
    return new_game(tables or content(), seed, START)


def game_with(drawing, seed=1, tables=None, level=1):
    """`A3` is a free FoodA03, `(A3)` one under ice, `[A3]` one under snow, `.` an empty cell.

    A chain with no letter is written by its ids. The level is set bare, with none of its rewards.
    """
    game = fresh(seed, tables)
    draw(game, drawing)
    game.state.story.level = level
    game.state.popups.clear()
    game.state.guide.skipped = True
    game = Game(game.content, game.state)
    game.advance(0)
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
    """Asserts that the board is this drawing, and empty beyond it. `<A3>` is in a bubble."""
    expected = {
        cell_at(x, y): word
        for y, line in enumerate(drawing.strip().splitlines())
        for x, word in enumerate(line.split())
        if word != "."
    }
    actual = {}
    for cell, piece in game.world.main_board.occupied():
        row = game.content.pieces[piece.id]
        short = f"{_LETTERS[row.chain]}{row.level}" if row.chain in _LETTERS else row.id
        actual[cell] = ("<{}>" if piece.bursts_at else _MARKS[piece.cover]).format(short)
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


def switched(**switches):
    return tuned(switches=switches)


def drops(game, count, cell="a1", pause=0):
    """Taps a generator that is kept full, with energy to spare, and clears each drop away."""
    made = []
    for _ in range(count):
        if energy(game) < 500:
            do(game, Give("Energy", 1000))
        charge = game.world.main_board.pieces[cell].charge
        charge.taps = 100
        (drop,) = of_type(do(game, Tap(cell)), Produced)
        do(game, Clear(drop.cell))
        game.advance(pause)
        made.append(drop)
    return made


def only_orders(game, *orders):
    """Each order is a string of pieces. No tray is refilled."""
    book = game.state.orders
    book.open.clear()
    book.script_dealt = [row.id for row in game.content.tutorial_orders]
    book.ready_at = dict.fromkeys(game.content.strategies, 10**14)
    return [order_for(game, *one.split(), tray=tray) for tray, one in enumerate(orders, 1)]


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


def with_rows(table, change):
    """The rows of a shipped table, each updated by the dict that `change` gives for it, if any."""
    rows = getattr(content().tables, table)
    return [row.model_copy(update=change(row) or {}) for row in rows]


def rich(builds=0, tables=None, seed=1):
    """A game with that many builds behind it, coins for the whole story, and no popup waiting."""
    game = fresh(seed, tables)
    do(game, Give("Coin", 10**7), *[Build()] * builds)
    game.run(Dismiss(everything=True))
    return game


def gifts(game):
    return [gift.id for gift in game.state.gifts]
