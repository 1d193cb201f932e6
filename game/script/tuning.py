"""The verbs that change the tables for this run, and those that ask why."""

from dataclasses import asdict
from typing import Any

from game.base.errors import InputError, suggestion
from game.base.refusal import Reason, Refusal
from game.base.units import PERCENT
from game.content.tweaks import Tweaks
from game.core.cheats import Reopen
from game.core.explanations import (
    Candidate,
    Decision,
    DropExplanation,
    Explanations,
    OrderExplanation,
)
from game.core.orders.state import Order
from game.script.replies import OwnVerb, Reply, reply_to
from game.session import Session


def explanation_of(kept: Explanations, order: Order) -> OrderExplanation | None:
    """An id alone is not enough, as a rewound game deals its ids again."""
    wanted = order.id, order.pieces
    return next((one for one in reversed(kept.orders) if (one.order, one.pieces) == wanted), None)


class Tuning:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._explanations = session.explain()
        self.verbs = {
            "switch": OwnVerb("SWITCH on|off|auto", "flip a switch for this run", self._switch),
            "force": OwnVerb("ACTIVITY on|off|auto", "hold an activity on or off", self._force),
            "set": OwnVerb("ADDRESS VALUE", "change any table value for this run", self._set),
            "unset": OwnVerb("[ADDRESS]", "take back a set, or every change", self._unset),
            "why drop": OwnVerb("", "print what decided the latest drop", self._why_drop),
            "why order": OwnVerb("ORDER", "print what decided that order", self._why_order),
        }

    def _tweak(self, tweaks: Tweaks) -> Reply:
        return reply_to(self._session.tweak(tweaks))

    def _switch(self, name: str, on: bool | None) -> Reply:
        address, tweaks = f"switches.{name}", self._session.tweaks
        return self._tweak(
            tweaks.without(address) if on is None else tweaks.with_value(address, on)
        )

    def _force(self, activity: str, on: bool | None) -> Reply:
        if on:
            self._session.run(Reopen(activity))
        return self._tweak(self._session.tweaks.forcing(activity, on))

    def _set(self, address: str, value: Any) -> Reply:
        return self._tweak(self._session.tweaks.with_value(address, value))

    def _unset(self, address: str | None = None) -> Reply:
        tweaks = self._session.tweaks
        if address and address not in tweaks.values:
            raise InputError(f"{address} has not been set{suggestion(address, tweaks.values)}")
        return self._tweak(tweaks.without(address) if address else Tweaks())

    def _why_drop(self) -> Reply:
        if not self._explanations.drops:
            return reply_to(Refusal(Reason.NOT_EXPLAINED))
        drop = self._explanations.drops[-1]
        return _told(f"{drop.piece} from {drop.generator}, by {drop.stage}", drop)

    def _why_order(self, number: int) -> Reply:
        order = {one.id: one for one in self._session.game.state.orders.open}.get(number)
        latest = {one.order: one for one in self._explanations.orders}
        why = explanation_of(self._explanations, order) if order else latest.get(number)
        if why is None:
            return reply_to(Refusal(Reason.NOT_EXPLAINED if order else Reason.NO_SUCH_ORDER))
        return _told(f"order {number}: {' '.join(why.pieces)}, by {why.strategy}", why)


def _told(title: str, why: DropExplanation | OrderExplanation) -> Reply:
    data = asdict(why)
    for decision in data["decisions"]:
        decision["counters"] = dict(decision["counters"])
    lines = (line for decision in why.decisions for line in _lines(decision))
    return Reply({"ok": True, "events": [], "why": data}, "\n".join((title, *lines)))


def _lines(decision: Decision) -> list[str]:
    counters = " ".join(f"{name}={value}" for name, value in decision.counters)
    heading = f"{decision.stage}: {decision.outcome or 'passed'}  {counters}".rstrip()
    return [heading, *map(_candidate_line, decision.candidates)]


def _candidate_line(one: Candidate) -> str:
    mark = ">" if one.chosen else " "
    return f"  {mark} {one.name:20}{one.weight:10g}{one.odds_ppm / PERCENT:9.3f}%"
