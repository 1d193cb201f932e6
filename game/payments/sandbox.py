"""A provider that takes no money: a tester chooses how each checkout ends."""

import json
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path

from game.base.decoding import decode, parse_json
from game.base.errors import InputError
from game.content.loader import read_bytes
from game.core.store.purchasing import Callback
from game.core.store.state import Answer, Purchase
from game.persistence.atomic import write_atomically


class Choice(StrEnum):
    SUCCESS = auto()
    FAILURE = auto()
    CANCEL = auto()
    TIMEOUT = auto()
    REPEAT = auto()
    """Success, called back twice."""


class SandboxProvider:
    """Its callbacks wait in a file of its own, so that they outlive a kill as a server's would."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._waiting = _read(file) if file and file.exists() else []

    def open_checkout(self, purchase: Purchase) -> str:
        return f"sandbox-{purchase.number}-{purchase.created_at}"

    def callbacks(self) -> list[Callback]:
        return list(self._waiting)

    def acknowledge(self, callbacks: list[Callback]) -> None:
        for callback in callbacks:
            self._waiting.remove(callback)
        self._write()

    def decide(self, reference: str, choice: Choice) -> None:
        answers = [Answer.SUCCESS] * 2 if choice is Choice.REPEAT else [Answer(choice.value)]
        self._waiting += (Callback(reference, answer) for answer in answers)
        self._write()

    def _write(self) -> None:
        # A disk that refuses this refuses the save too, and the player hears of that.
        with suppress(OSError):
            if self._file and self._waiting:
                rows = [[callback.reference, callback.answer] for callback in self._waiting]
                write_atomically(self._file, json.dumps(rows).encode())
            elif self._file:
                self._file.unlink(missing_ok=True)


def _read(file: Path) -> list[Callback]:
    """A damaged file is kept aside. Its purchase stays pending, and can be answered again."""
    try:
        rows = parse_json(decode(read_bytes(file)))
        return [Callback(str(reference), Answer(answer)) for reference, answer in rows]
    except (InputError, TypeError, ValueError):
        with suppress(OSError):
            file.replace(file.with_name(f"{file.name}.damaged"))
        return []
