"""Building: the bot begins the first open point as soon as it has the coins."""

from typing import NamedTuple

from game.content.economy import Currency
from game.core.guide.targets import minigame_moves
from game.core.story.building import Begin, Finish
from game.core.story.chapters import open_points
from game.core.story.minigames import is_solved
from game.core.world import World
from game.lab.bot.outlook import Outlook, Suggestions

_COIN = Currency.COIN


def build(outlook: Outlook) -> Suggestions:
    """With the minigame and the dialogue, as a person does. A spoilt minigame is begun again."""
    world, point = outlook.world, outlook.state.story.under_way
    if not point and world.state.wallet[_COIN] < _next_price(world):
        return
    if point and is_solved(world):
        yield Finish()
        return
    yield from minigame_moves(world)
    yield Begin(point)


class _NextBuild(NamedTuple):
    builds: int
    coins: int


def _next_price(world: World) -> int:
    """Kept in mind from one build to the next."""
    story, kept = world.state.story, world.derived.get(_NextBuild)
    if not isinstance(kept, _NextBuild) or kept.builds != len(story.built):
        coins = next((story.prices[point.id] for point in open_points(world)), 0)
        kept = world.derived[_NextBuild] = _NextBuild(len(story.built), coins)
    return kept.coins
