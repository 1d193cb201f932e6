"""The words that may come next in a line that is being typed."""

from collections.abc import Iterable

from game.content.tables import TABLES
from game.script.arguments import CHOICES
from game.script.interpreter import Interpreter


def completions(interpreter: Interpreter, before: list[str], start: str) -> list[str]:
    """The ways to finish the word that has been started, after those before it."""
    words = _next_words(interpreter, [word.lower() for word in before])
    return [word for word in dict.fromkeys(words) if word.lower().startswith(start.lower())]


def _next_words(interpreter: Interpreter, before: list[str]) -> Iterable[str]:
    for name, verb in interpreter.verbs.items():
        own_words = name.split()
        form = [*own_words, *verb.usage.split()]
        if len(before) >= len(form) or any(map(str.__ne__, before, own_words)):
            continue
        if len(before) < len(own_words):
            yield form[len(before)]
        else:
            yield from _arguments(interpreter, name, form[len(before)].strip("[]"))


def _arguments(interpreter: Interpreter, verb: str, slot: str) -> Iterable[str]:
    if slot in CHOICES:
        return CHOICES[slot].among(interpreter.session.game)
    if slot == "NAME":
        return interpreter.snapshots.names()
    if slot == "ADDRESS":
        return interpreter.session.tweaks.values if verb == "unset" else _addresses()
    return ()


def _addresses() -> Iterable[str]:
    for name, table in TABLES.items():
        fields = [""] if table.file.key else table.model.model_fields
        yield from (f"{name}.{field}" for field in fields)
