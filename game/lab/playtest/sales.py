"""What testers were shown in the store, and what they bought."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.store.state import Step
from game.lab.playtest.tester import Tester

ENDINGS = (Step.PAID, Step.FAILED, Step.CANCELLED, "open")


class Sales(NamedTuple):
    testers: Counter[str]
    """How many came to `shown`, to `checkout`, and to each ending."""
    checkouts: Counter[str]
    """By ending."""
    cents: int


def sales_of(testers: Sequence[Tester], product: str | None = None) -> Sales:
    """Whoever began a checkout was shown the product, even in a script."""
    reached, checkouts, cents = Counter[str](), Counter[str](), 0
    for tester in testers:
        purchases = [one for one in tester.purchases if product in (None, one.product)]
        shown = product in tester.shown if product is not None else bool(tester.shown)
        reached.update(shown=int(shown or bool(purchases)), checkout=int(bool(purchases)))
        reached.update({one.outcome for one in purchases})
        checkouts.update(one.outcome for one in purchases)
        cents += sum(one.cents for one in purchases if one.outcome == Step.PAID)
    return Sales(reached, checkouts, cents)


def products_met(testers: Sequence[Tester]) -> list[str]:
    """The most wanted first."""
    checkouts = Counter(one.product for tester in testers for one in tester.purchases)
    shown = Counter(product for tester in testers for product in tester.shown)
    return sorted({*checkouts, *shown}, key=lambda one: (-checkouts[one], -shown[one], one))
