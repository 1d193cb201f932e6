"""What a generator or a chest gives, in words and percentages."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.base.chance import Odds
from game.core.board.state import Charge
from game.core.production.events import LUCKY_STAGES
from game.core.production.pipeline import forecast
from game.core.production.turn import Drop
from game.ui.kit.kit import percent
from game.ui.stage import Stage


class Chance(NamedTuple):
    piece: str
    odds: str


class Yield(NamedTuple):
    heading: str
    chances: list[Chance]
    note: str = ""
    icon: str = ""


def yield_of(stage: Stage, piece: str, charge: Charge | None) -> list[Yield]:
    content, say = stage.game.content, stage.kit.say
    if piece in content.generators:
        return _next_tap(stage, piece, charge)
    if chest := content.chests.get(piece):
        fixed = [Chance(one, f"×{count}") for one, count in chest.fixed.items()]
        draws = chest.taps - sum(chest.fixed.values())
        yields = [Yield(say("book.always"), fixed)] if fixed else []
        if draws:
            heading = say("book.draws" if fixed else "book.draws_only", count=draws)
            yields.append(Yield(heading, _shares(chest.pool)))
        return yields
    if choice := content.choice_chests.get(piece):
        note = say("book.favours_orders" if choice.favours_orders else "book.favours_useful")
        return [Yield(say("book.choices"), _shares(choice.pool), note)]
    return []


def chances_of(drops: Iterable[Drop]) -> list[Chance]:
    """A boost can bring two drops to the same top piece, so their odds are added."""
    totals = Counter[str]()
    for drop in drops:
        totals[drop.piece] += drop.odds
    return [Chance(piece, percent(odds)) for piece, odds in totals.items()]


def _shares(weights: Mapping[str, int]) -> list[Chance]:
    odds = Odds(weights)
    return [Chance(piece, percent(odds.share(piece))) for piece in odds.outcomes]


def _next_tap(stage: Stage, generator: str, charge: Charge | None) -> list[Yield]:
    say, drops = stage.kit.say, forecast(stage.game.world, generator, charge).drops
    common = chances_of(drop for drop in drops if drop.stage not in LUCKY_STAGES)
    lucky = chances_of(drop for drop in drops if drop.stage in LUCKY_STAGES)
    note = say(f"stage.{drops[0].stage}")
    yields = [Yield(say("book.next_tap"), common, note)]
    return yields + ([Yield(say("feature.lucky"), lucky, icon="icons/clover")] if lucky else [])
