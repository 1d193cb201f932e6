"""Steps that bring an old save up to date. They work on plain dicts and import no model."""

from collections.abc import Callable, Sequence
from typing import Any

Document = dict[str, Any]
Migration = Callable[[Document], Document]

MIGRATIONS: Sequence[Migration] = ()
"""The first step turns format 1 into format 2, and so on. Append only."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(document: Document) -> Document:
    for step in MIGRATIONS[document["format"] - 1 :]:
        document = step(document) | {"format": document["format"] + 1}
    return document
