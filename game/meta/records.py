"""What the player can look back on, and show: the reward history and the share card."""

from dataclasses import replace
from typing import NamedTuple

from game.content.features import Feature
from game.core.meta.state import Receipt
from game.core.unlocks import is_open
from game.core.world import World
from game.liveops.mechanics.contests.rivals import Contest
from game.liveops.roster import roster


def history(world: World) -> list[Receipt]:
    """The receipts, the newest first, without the items that the tables have lost."""
    receipts = world.state.meta.receipts if is_open(world, Feature.REWARD_HISTORY) else []
    known = (
        replace(one, items=tuple(pair for pair in one.items if world.content.is_item(pair[0])))
        for one in reversed(receipts)
    )
    return [receipt for receipt in known if receipt.items]


class Rank(NamedTuple):
    activity: str
    theme: str
    place: int
    entrants: int
    points: int
    gap: int
    """To the place above, or from the first place, the lead over the second."""


def _rank_in(contest: Contest) -> Rank:
    scores, place = [one.score for one in contest.standings()], contest.place
    points, neighbours = scores[place - 1], scores[place - 2 :] if place > 1 else scores[1:]
    gap = abs(neighbours[0] - points) if neighbours else 0
    return Rank(contest.id, contest.run.edition.theme, place, len(scores), points, gap)


def proudest_rank(world: World) -> Rank | None:
    """The player's rank in the contest with most rivals behind. None until they have scored."""
    contests = (live for live in roster(world).lives.values() if isinstance(live, Contest))
    ranks = [_rank_in(contest) for contest in contests if contest.progress.heat.points]
    return max(ranks, key=lambda rank: rank.entrants - rank.place, default=None)
