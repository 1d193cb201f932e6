"""Collects the decisions on the way to an order, while the inspector asks for them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from game.base.units import CERTAIN
from game.core.explanations import Candidate, Decision, OrderExplanation
from game.core.orders.state import Order
from game.core.orders.terms import Figure, Stage
from game.core.world import World

T = TypeVar("T")


class _Pending(list[Decision]):
    """Those of the order that is being made up."""


def note(
    world: World,
    stage: Stage,
    outcome: object = "",
    among: Iterable[Candidate] = (),
    counters: Iterable[tuple[Figure, int | str]] = (),
    **figures: int | str,
) -> None:
    """Each keyword is a Figure. Ask `world.explanations` first where the arguments take work."""
    if world.explanations:
        named = [(Figure(name), value) for name, value in figures.items()]
        decision = Decision(stage, str(outcome), tuple(among), (*named, *counters))
        world.derived.setdefault(_Pending, _Pending()).append(decision)


def drawn(weights: Mapping[T, int | Fraction], chosen: T) -> Iterable[Candidate]:
    """The candidates of a weighted draw. Nothing is worked out until they are read."""
    total = sum(weights.values())
    for name, weight in weights.items():
        odds = round(Fraction(CERTAIN * weight, total))
        yield Candidate(str(name), float(weight), odds, name == chosen)


def span_text(span: range) -> str:
    return f"{span.start}-{span.stop - 1}"


def forget_notes(world: World) -> None:
    world.derived.pop(_Pending, None)


def explain(world: World, order: Order) -> None:
    decisions = tuple(world.derived.pop(_Pending, ()))
    if world.explanations:
        why = OrderExplanation(world.state.now, order.id, order.strategy, order.pieces, decisions)
        world.explanations.keep_order(why, {one.id for one in world.state.orders.open})
