"""Reads the words after a verb. Each reader raises InputError for a word that it cannot use."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

from game.base.decoding import parse_json
from game.base.errors import InputError, suggestion
from game.base.grid import Cell
from game.base.units import DAY, HOUR, LAST_MOMENT, MINUTE, SECOND, Millis
from game.content.features import Switches
from game.content.fields import LARGEST_NUMBER
from game.content.liveops.contests import Difficulty
from game.content.liveops.schedules import CYCLE_DAYS
from game.content.meta.perks import Perk
from game.content.meta.welcome import Book
from game.core.activities.state import side_board_id
from game.engine.game import Game
from game.liveops.calendar import midnight_before
from game.payments.sandbox import Choice
from game.persistence.presets import preset_names

NEW_GAME = "new"

MOST_POINTS = 100_000
_UNITS = {"s": SECOND, "m": MINUTE, "h": HOUR, "d": DAY}
_POSITIONS = {"on": True, "off": False, "auto": None}
_DIFFICULTIES = {word: one for n, one in enumerate(Difficulty, 1) for word in (one.value, str(n))}
_TAKING_THE_REST = ("TEXT", "NAME", "VALUE")
_SPAN = re.compile(r"([0-9]{1,12})([smhd])")


@dataclass(frozen=True)
class OneOf:
    """Reads a word that must be among those that the game knows."""

    noun: str
    among: Callable[[Game], Collection[str]]
    meaning: Callable[[str], Any] | None = None
    """With one, the word is the language's own, and may be in any case. Otherwise it is an id."""

    def __call__(self, game: Game, word: str) -> Any:
        if self.meaning is None:
            return _known(word, self.among(game), self.noun)
        return self.meaning(_known(word.lower(), self.among(game), self.noun))


def _cell(game: Game, word: str) -> Cell:
    grid = game.world.main_board.grid
    if word.lower() not in grid:
        raise InputError(f"{word} is not a cell; the board runs from a1 to {grid.cells[-1]}")
    return word.lower()


def _spot(word: str) -> Cell:
    """The rules refuse one that is not on the board in question."""
    if not re.fullmatch(r"[a-z][1-9][0-9]?", word.lower()):
        raise InputError(f"{word} is not a cell, such as c4")
    return word.lower()


def _side_boards(game: Game) -> list[str]:
    return [side_board_id(row.activity, row.board) for row in game.content.tables.side_boards]


def _side_board(game: Game, word: str) -> str:
    """An activity's name stands for its first board."""
    is_an_event = word in game.content.liveops.side_boards
    return _known(side_board_id(word, 1) if is_an_event else word, _side_boards(game), "board")


def _known(word: str, ids: Collection[str], noun: str) -> str:
    if word not in ids:
        raise InputError(f"there is no {noun} {word}{suggestion(word, ids)}")
    return word


def _number(word: str, least: int, most: int = LARGEST_NUMBER) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,10}", word) or not least <= int(word) <= most:
        raise InputError(f"{word} is not a whole number from {least} to {most}")
    return int(word)


def _duration(game: Game, word: str) -> Millis:
    if not re.fullmatch(f"(?:{_SPAN.pattern})+", word.lower()):
        raise InputError(f"{word} is not a duration such as 90s, 5m, 2h or 3d")
    duration = sum(int(amount) * _UNITS[unit] for amount, unit in _SPAN.findall(word.lower()))
    if game.state.utc + duration > LAST_MOMENT:
        raise InputError(f"{word} runs past the year 9000")
    return duration


def _midnight(word: str) -> Millis:
    try:
        midnight = midnight_before(date.fromisoformat(word))
    except ValueError:
        raise InputError(f"{word} is not a date such as 2026-12-24") from None
    if not 0 <= midnight < LAST_MOMENT:
        raise InputError(f"{word} is outside the years 1970 to 8999")
    return midnight


def _value(written: str) -> Any:
    """JSON where it reads as JSON, else text."""
    try:
        return parse_json(written)
    except InputError:
        if written.startswith(("{", "[", '"')):
            raise
        return written


CHOICES = {
    "PIECE": OneOf("piece", lambda game: game.content.pieces),
    "ITEM": OneOf("item", lambda game: sorted(game.content.items)),
    "POINT": OneOf("build point", lambda game: game.content.story.points),
    "LOOK": OneOf("look", lambda game: game.content.looks),
    "ACTIVITY": OneOf("activity", lambda game: game.content.liveops.activities),
    "PRODUCT": OneOf("product", lambda game: game.content.catalogue),
    "BOARD": OneOf("board", _side_boards),
    "BOOK": OneOf("book", lambda _: list(Book), Book),
    "LIST": OneOf("list of chores", lambda game: game.content.meta.chore_lists),
    "ACHIEVEMENT": OneOf("achievement", lambda game: game.content.meta.achievements),
    "POOL": OneOf("pool", lambda game: game.content.meta.pools),
    "BUNDLE": OneOf("bundle", lambda game: game.content.meta.bundles),
    "PET": OneOf("pet", lambda game: game.content.meta.companions),
    "FRIEND": OneOf("friend", lambda game: game.content.tables.friends.friends),
    "PERK": OneOf("perk", lambda _: list(Perk), Perk),
    "COLLECTION": OneOf("collection", lambda game: game.content.meta.collections),
    "TRADE": OneOf("trade", lambda game: game.content.meta.trades),
    "PRESET": OneOf("preset", lambda _: [NEW_GAME, *preset_names()]),
    "DIFFICULTY": OneOf("difficulty", lambda _: _DIFFICULTIES, _DIFFICULTIES.get),
    "ANSWER": OneOf("answer", lambda _: list(Choice), Choice),
    "SWITCH": OneOf("switch", lambda _: Switches.model_fields, str),
    "on|off|auto": OneOf("position", lambda _: _POSITIONS, _POSITIONS.get),
    "spender": OneOf("option", lambda _: ["spender"], bool),
    "all": OneOf("option", lambda _: ["all"], bool),
}

READERS: dict[str, Callable[[Game, str], Any]] = {
    **CHOICES,
    "CELL": _cell,
    "BOARD": _side_board,
    "SPOT": lambda _, word: _spot(word),
    "WARE": lambda _, word: word,
    "NAME": lambda _, word: word.strip('"'),
    "TEXT": lambda _, word: word,
    "ORDER": lambda _, word: _number(word, 0),
    "LEVEL": lambda _, word: _number(word, 1),
    "POINTS": lambda _, word: _number(word, 1, MOST_POINTS),
    "SLOT": lambda _, word: _number(word, 0),
    "N": lambda _, word: _number(word, 0),
    "AMOUNT": lambda _, word: _number(word, -LARGEST_NUMBER),
    "TIME": _duration,
    "DAY": lambda _, word: _number(word, 1, CYCLE_DAYS),
    "DATE": lambda _, word: _midnight(word),
    "ADDRESS": lambda _, word: word,
    "VALUE": lambda _, word: _value(word),
}


def read_arguments(game: Game, verb: str, usage: str, words: list[str]) -> list[Any]:
    """`usage` names a reader for each word; one in brackets may be left out."""
    slots = usage.split()
    if slots and slots[-1] in _TAKING_THE_REST and len(words) > (last := len(slots) - 1):
        words = [*words[:last], " ".join(words[last:])]
    required = sum(not slot.startswith("[") for slot in slots)
    if not required <= len(words) <= len(slots):
        raise InputError(f"write it as: {verb} {usage}".rstrip())
    return [READERS[slot.strip("[]")](game, word) for slot, word in zip(slots, words, strict=False)]
