"""Which features testers found, and who missed them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.lab.playtest.tester import Discovery, Tester

MOST_FEATURES = 150

_ROUTINE_SCREENS = frozenset(
    {"LoadingPage", "DialogueScene", "StoryPage", "BoardPage", "MinigamePopup", "QueuedPopup"}
    | {"MessagePopup", "ConfirmPopup", "LastSavePopup", "NotEnoughCoinsPopup", "CheckoutPopup"}
    | {"LevelUpPopup", "WelcomePopup", "BuildRewardPopup", "NextChapterPopup", "FinalePopup"}
    | {"RatingPopup", "StartPopup", "PayoutPopup", "RevealPopup", "BoughtPopup"}
    | {"FloorPopup", "GoalPopup"}
)
"""Nobody has to find these."""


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
