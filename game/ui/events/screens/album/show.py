"""The timetable of a pack's opening."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.content.liveops.cards import MOST_STARS, CardRow
from game.content.pieces import CardPackRow
from game.ui.kit.motion import Motion
from game.ui.kit.timetable import Beat, Timetable

_SHAKE = 0.45
_SHAKE_FOR_EACH_RANK = 0.25
_TEAR = 0.3
_DEAL = 0.4
_DEAL_PAUSE = 0.06
_FLIP = 0.3
_SUSPENSE_FOR_EACH_RANK = 0.22
_CASH = 0.35


class Rank(IntEnum):
    """How much of a fuss is made."""

    PLAIN = 0
    FINE = 1
    RARE = 2
    SPLENDID = 3


def rank_of_card(card: CardRow, high_stars: int) -> Rank:
    if card.gold:
        return Rank.SPLENDID
    if card.stars == MOST_STARS:
        return Rank.RARE
    return Rank.FINE if card.stars >= high_stars else Rank.PLAIN


def rank_of_pack(pack: CardPackRow) -> Rank:
    return Rank(pack.high_card + pack.gold + bool(pack.missing_percent))


class Turn(NamedTuple):
    """What happens to one card."""

    deal: Beat
    suspense: Beat
    flip: Beat
    verdict: Beat
    """It is marked as new, or turns into stars."""


class Show(Timetable):
    def __init__(self, motion: Motion, pack: Rank, cards: Sequence[Rank]) -> None:
        super().__init__(motion)
        self.shake = Beat(0, _SHAKE + _SHAKE_FOR_EACH_RANK * pack)
        self.tear = Beat(self.shake.end, _TEAR)
        self.turns: list[Turn] = []
        ready = self.tear.start + _DEAL + _DEAL_PAUSE * len(cards)
        for number, rank in enumerate(cards):
            deal = Beat(self.tear.start + _DEAL_PAUSE * number, _DEAL)
            suspense = Beat(ready, _SUSPENSE_FOR_EACH_RANK * rank)
            flip = Beat(suspense.end, _FLIP)
            self.turns.append(Turn(deal, suspense, flip, Beat(flip.end, _CASH)))
            ready = flip.end
        self.length = ready + _CASH
