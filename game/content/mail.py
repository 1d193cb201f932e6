"""A mail, as a file in the user's inbox folder holds it."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any

from annotated_types import Le, MaxLen, MinLen
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from game.content.fields import Id, Positive, Row, Signed, Trimmed, Word
from game.content.locale import LANGUAGES

MOST_REWARDS = 4
ANY_LANGUAGE = "any"

_MOST_DAYS = 3650
_YEAR_FIRST = re.compile(r"^(\d{4})[-/.](\d\d?)[-/.](\d\d?)")


def _by_language(text: Any) -> Any:
    """zh-CN is zh, and an empty text is none."""
    if not isinstance(text, dict):
        return {ANY_LANGUAGE: text}
    codes = {tag: re.split("[-_]", tag.strip().lower())[0] for tag in text}
    if unknown := [tag for tag, code in codes.items() if code not in (*LANGUAGES, ANY_LANGUAGE)]:
        raise ValueError(f"{unknown[0]} is no language; the keys must be {' and '.join(LANGUAGES)}")
    return {codes[tag]: words for tag, words in text.items() if words not in (None, "")}


def _moment(written: Any) -> Any:
    """A bare date lasts to the end of that day. pydantic would take a number for seconds."""
    text = _YEAR_FIRST.sub(lambda d: f"{d[1]}-{d[2]:0>2}-{d[3]:0>2}", str(written).strip())
    try:
        moment = datetime.fromisoformat(text) + timedelta(days=len(text) <= len("2026-10-20"))
    except (ValueError, OverflowError):
        raise ValueError("must be a date or a time, such as 2026-10-20T12:00:00Z") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _without_zeroes(rewards: dict[str, int]) -> dict[str, int]:
    return {item: amount for item, amount in rewards.items() if amount}


Line = Annotated[str, StringConstraints(min_length=1, max_length=60), Trimmed]
Paragraphs = Annotated[str, StringConstraints(max_length=1000), Trimmed]
Title = Annotated[dict[str, Line], MinLen(1), BeforeValidator(_by_language)]
Body = Annotated[dict[str, Paragraphs], BeforeValidator(_by_language)]
Enclosures = Annotated[dict[Id, Signed], MaxLen(MOST_REWARDS), AfterValidator(_without_zeroes)]


class Mail(Row):
    id: Annotated[str, StringConstraints(min_length=1, max_length=255), Trimmed]
    """Each profile gets each id once. A mail alone in its file may go by the file's name."""
    title: Title
    body: Body = Field(default_factory=dict)
    sender: Annotated[Id, Word] | None = None
    """One of the cast."""
    rewards: Enclosures = Field(default_factory=dict)
    """A negative amount takes currency back."""
    expires: Annotated[datetime, BeforeValidator(_moment)] | None = None
    days: Annotated[Positive, Le(_MOST_DAYS)] | None = None
    """How long it lasts from its arrival. With `expires` too, the earlier counts."""
