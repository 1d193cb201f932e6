"""The error for input that the game cannot use, as opposed to a bug."""

from collections.abc import Iterable


class InputError(Exception):
    """Its message names the cause and the place, and is shown without a traceback."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing when no known word is close."""
    from difflib import get_close_matches  # Imported late, as a start with no error needs none.

    spellings = {one.casefold(): one for one in known}
    close = get_close_matches(word[:80].casefold(), spellings, n=1, cutoff=0.7)
    return f"; did you mean {spellings[close[0]]}?" if close else ""
