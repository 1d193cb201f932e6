"""What a line of script answers, for a person and for a program."""

import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.base.refusal import Refusal
from game.core.event import Event
from game.engine.game import Outcome


class Reply(NamedTuple):
    data: dict[str, Any]
    text: str
    failure: str | None = None
    """Set when an expectation did not hold."""
    events: Sequence[Event] = ()
    """For a window to animate."""


class OwnVerb(NamedTuple):
    """A verb that the interpreter runs itself, as it is no command of the game."""

    usage: str
    summary: str
    run: Callable[..., Reply]


def reply_to(outcome: Outcome) -> Reply:
    if isinstance(outcome, Refusal):
        return Reply({"ok": False, "reason": outcome.reason.value}, f"refused: {outcome.reason}")
    events = [event.as_json() for event in outcome]
    text = "\n".join(map(describe, outcome)) or "ok"
    return Reply({"ok": True, "events": events}, text, events=outcome)


def verdict(failure: str | None) -> Reply:
    if failure is None:
        return reply_to([])
    return Reply({"ok": False, "reason": "expectation_failed", "message": failure}, "", failure)


def printed(key: str, text: str) -> Reply:
    return Reply({"ok": True, "events": [], key: text}, text)


def describe(event: Event) -> str:
    fields = event.as_json()
    name = fields.pop("type")
    shown = (f"{k}={v if isinstance(v, str) else json.dumps(v)}" for k, v in fields.items())
    return " ".join((name, *shown))
