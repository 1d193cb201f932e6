"""The timetable of a wish: the toss, the light, and each card's turn."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.meta.well import Rarity
from game.core.meta.events import WishPrize
from game.ui.kit.motion import Motion
from game.ui.kit.timetable import Beat, Timetable
from game.ui.meta.screens.well.style import LUSTRES

_GLOW = 0.45
_DEAL, _DEAL_PAUSE = 0.45, 0.05
_FLIP = 0.24
_FANFARE = 2.2
_MARK, _EXCHANGE = 0.3, 1.0


class Turn(NamedTuple):
    deal: Beat
    suspense: Beat
    flip: Beat
    fanfare: Beat
    """A grand prize has the stage to itself."""
    verdict: Beat
    """It is marked as new, or turns into what was given instead."""


class Programme(Timetable):
    def __init__(self, motion: Motion, prizes: Sequence[WishPrize]) -> None:
        super().__init__(motion)
        self.approach = Beat(0, 0.45)
        self.toss = Beat(0.2, 0.8)
        self.splash = Beat(self.toss.end, 0.8)
        best = max(list(Rarity).index(prize.rarity) for prize in prizes)
        self.glows = {
            rarity: Beat(self.splash.start + 0.15 + _GLOW * step, _GLOW)
            for step, rarity in enumerate(list(Rarity)[: best + 1])
        }
        """The light climbs through the rarities, to the best that was drawn."""
        self.dusk = Beat(max(glow.end for glow in self.glows.values()) + 0.15, _DEAL)
        self.turns: list[Turn] = []
        ready = self.dusk.end + _DEAL_PAUSE * len(prizes)
        for number, prize in enumerate(prizes):
            suspense = Beat(ready, LUSTRES[prize.rarity].suspense)
            flip = Beat(suspense.end, _FLIP)
            fanfare = Beat(flip.end, _FANFARE if prize.rarity is Rarity.GRAND else 0)
            verdict = Beat(fanfare.end, _EXCHANGE if prize.instead else _MARK)
            deal = Beat(self.dusk.start + _DEAL_PAUSE * number, _DEAL)
            self.turns.append(Turn(deal, suspense, flip, fanfare, verdict))
            ready = fanfare.end
        self.length = max(turn.verdict.end for turn in self.turns)
