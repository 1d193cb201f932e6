"""What testers bought, and which features they found."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.store.state import Step
from game.lab.playtest.tester import Discovery, Tester

ENDINGS = (Step.PAID, Step.FAILED, Step.CANCELLED, "open")
MOST_FEATURES = 150

_ROUTINE_SCREENS = frozenset(
    {"LoadingPage", "DialogueScene", "StoryPage", "BoardPage", "MinigamePopup", "QueuedPopup"}
    | {"MessagePopup", "ConfirmPopup", "LastSavePopup", "NotEnoughCoinsPopup", "CheckoutPopup"}
    | {"LevelUpPopup", "WelcomePopup", "BuildRewardPopup", "NextChapterPopup", "FinalePopup"}
    | {"RatingPopup", "StartPopup", "PayoutPopup", "RevealPopup", "BoughtPopup"}
    | {"FloorPopup", "GoalPopup"}
)
"""Nobody has to find these."""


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


class Feature(NamedTuple):
    name: str
    """The class of a screen or of a command, or the module of a daily system."""
    is_screen: bool
    finders: dict[str, Discovery]
    missed_by: list[str]
    """Those who reached the lowest level at which anyone found it. A script sees no screens."""

    @property
    def in_reach_of(self) -> int:
        return len(self.finders) + len(self.missed_by)

    @property
    def level(self) -> int:
        return min(one.level for one in self.finders.values())


def features_of(testers: Sequence[Tester]) -> list[Feature]:
    """In the order in which players come to them."""
    features: dict[tuple[str, bool], Feature] = {}
    for tester in testers:
        for is_screen, found in ((True, tester.screens), (False, tester.commands)):
            for name in found.keys() - _ROUTINE_SCREENS:
                feature = features.setdefault((name, is_screen), Feature(name, is_screen, {}, []))
                feature.finders[tester.name] = found[name]
    ordered = sorted(features.values(), key=lambda one: (one.level, -len(one.finders), one.name))
    for feature in (kept := ordered[:MOST_FEATURES]):
        could = (one for one in testers if one.screens or not feature.is_screen)
        others = (one for one in could if one.name not in feature.finders)
        feature.missed_by.extend(one.name for one in others if one.level >= feature.level)
    return kept
