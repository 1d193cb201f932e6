"""Spoilt scripts: a few sound lines, with a word or a few bytes gone wrong."""

from collections.abc import Sequence
from random import Random

from game.content.patching import key_of
from game.content.tables import TABLES
from game.engine.game import Game
from game.script.arguments import CHOICES
from tools.stress.mutating.spoiling import NUMBERS, TEXTS, Spoilt, spoil_bytes

_LINES = 5
_SPANS = ("0s", "90s", "1h30m", "3d", "29d", "400d", "999999d", "-1h", "999999999999d")
_DATES = ("2026-12-24", "1970-01-01", "2026-02-30", "8999-12-31", "0001-01-01", "2025-01-01")
_ODD_WORDS = (*map(str, NUMBERS), *TEXTS, *_SPANS, *_DATES, "[", '"', "{}", "null", "==", "*", "#")


class Scripts:
    def __init__(
        self, specimens: Sequence[str], usages: dict[str, str], ids: Sequence[str]
    ) -> None:
        """`usages` holds every verb, so those that no specimen uses get their turn too."""
        self._lines = [line for text in specimens for line in text.splitlines() if line]
        self._usages, self._ids = usages, ids

    def spoil(self, game: Game, dice: Random, bytes_percent: int) -> Spoilt:
        start = dice.randrange(len(self._lines))
        lines = self._lines[start : start + dice.randrange(_LINES)]
        lines += [self._any_line(game, dice) for _ in range(_LINES - len(lines))]
        if dice.randrange(100) < bytes_percent:
            data = spoil_bytes("\n".join(lines).encode(), dice).data
        else:
            number = dice.randrange(_LINES)
            lines[number] = self._spoil_a_word(lines[number].split(), dice)
            data = "\n".join(lines).encode(errors="surrogatepass")
        return Spoilt(data, repr(data)[:400])

    def _spoil_a_word(self, words: list[str], dice: Random) -> str:
        at = dice.choice((len(words) - 1, dice.randrange(len(words))))
        odd, of_any_kind = dice.choice(_ODD_WORDS), dice.choice(self._ids)
        words[at : at + 1] = dice.choice(([odd], [odd], [of_any_kind], [], [words[at]] * 2))
        return " ".join(words)

    def _any_line(self, game: Game, dice: Random) -> str:
        verb, usage = dice.choice(list(self._usages.items()))
        slots = [slot for slot in usage.split() if not slot.startswith("[") or dice.randrange(2)]
        return " ".join((verb, *(_word_for(slot.strip("[]"), game, dice) for slot in slots)))


def _word_for(slot: str, game: Game, dice: Random) -> str:
    if slot in CHOICES:
        return dice.choice(sorted(CHOICES[slot].among(game)))
    match slot:
        case "CELL" | "SPOT":
            return dice.choice(game.world.main_board.grid.cells)
        case "ORDER":
            return str(dice.choice(game.state.orders.open).id)
        case "TIME" | "DATE":
            return dice.choice(_SPANS if slot == "TIME" else _DATES)
        case "ADDRESS":
            return _any_address(game, dice)
    return str(dice.choice((0, 1, 1, 2, 3, 4, 9, 28, 83, 1000, 10**5, 10**9)))


def _any_address(game: Game, dice: Random) -> str:
    name, table = dice.choice(list(TABLES.items()))
    rows, field = getattr(game.content.tables, name), dice.choice(list(table.model.model_fields))
    if not table.file.key:
        return f"{name}.{field}"
    return f"{name}.{key_of(name, dice.choice(rows)) if rows else '*'}.{field}"
