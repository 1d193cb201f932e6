"""The error for input that the game cannot use, as opposed to a bug."""

from collections.abc import Iterable


class InputError(Exception):
    """Its message names the cause and the place, and is shown without a traceback."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing when no known word is close."""
    from difflib import get_close_matches  # Imported late, as a start with no error needs none.

    close = get_close_matches(word[:80], list(known), n=1, cutoff=0.7)
    return f"; did you mean {close[0]}?" if close else ""
