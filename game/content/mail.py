"""A mail, as a file in the user's inbox folder holds it."""

from datetime import UTC, datetime
from typing import Annotated, Any

from annotated_types import Le, MaxLen
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from game.content.fields import Id, Positive, Row, Signed, Trimmed, Word

MOST_REWARDS = 4
ANY_LANGUAGE = "any"

_MOST_DAYS = 3650


def _by_language(text: Any) -> Any:
    return text if isinstance(text, dict) else {ANY_LANGUAGE: text}


def _moment(written: Any) -> Any:
    """pydantic would take a bare number for seconds since 1970."""
    try:
        moment = datetime.fromisoformat(str(written).strip())
    except ValueError:
        raise ValueError("must be a date or a time, such as 2026-10-20T12:00:00Z") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _without_zeroes(rewards: dict[str, int]) -> dict[str, int]:
    return {item: amount for item, amount in rewards.items() if amount}


Language = Annotated[str, StringConstraints(max_length=8), Word]
Line = Annotated[str, StringConstraints(min_length=1, max_length=60), Trimmed]
Paragraphs = Annotated[str, StringConstraints(max_length=1000), Trimmed]


class Mail(Row):
    id: Annotated[str, StringConstraints(min_length=1, max_length=255), Trimmed]
    """Each profile gets each id once. By default it is the name of the file."""
    title: Annotated[
        dict[Language, Line], Field(min_length=1, max_length=8), BeforeValidator(_by_language)
    ]
    body: Annotated[dict[Language, Paragraphs], MaxLen(8), BeforeValidator(_by_language)] = Field(
        default_factory=dict
    )
    sender: Id | None = None
    """One of the cast."""
    rewards: Annotated[dict[Id, Signed], MaxLen(MOST_REWARDS), AfterValidator(_without_zeroes)] = (
        Field(default_factory=dict)
    )
    """A negative amount takes currency back."""
    expires: Annotated[datetime, BeforeValidator(_moment)] | None = None
    days: Annotated[Positive, Le(_MOST_DAYS)] | None = None
    """How long it lasts from its arrival. With `expires` too, the earlier counts."""
