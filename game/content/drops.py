"""A generator's weights, summed once for many taps."""

from collections.abc import Mapping
from typing import NamedTuple

from game.base.chance import Odds
from game.base.units import percent_of
from game.content.pieces import PieceRow


class Lane(NamedTuple):
    """The drops of one chain."""

    chain: str
    odds: Odds[str]
    helped: Odds[str]
    """The odds while DDA helps."""


class Lanes(NamedTuple):
    """A generator's drops: those of its main chain, and of its side chain if it has one."""

    main: Lane
    side: Lane | None


def lane_of(
    weights: Mapping[str, int], pieces: Mapping[str, PieceRow], higher_percent: int
) -> Lane | None:
    odds = Odds({piece: weight for piece, weight in weights.items() if piece in pieces})
    if not odds.total:
        return None
    lowest = min(odds.outcomes, key=lambda piece: pieces[piece].level)
    helped = {piece: percent_of(weight, higher_percent) for piece, weight in weights.items()}
    return Lane(pieces[lowest].chain, odds, Odds(helped | {lowest: weights[lowest]}))
