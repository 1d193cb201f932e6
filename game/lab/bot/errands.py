"""Whatever speaks up by itself: popups, the guide, the mail and the rating."""

from typing import NamedTuple

from game.content.economy import Currency
from game.content.player import LookKind
from game.core.guide.steps import Acknowledge, current_step, has_something_to_show
from game.core.guide.targets import minigame_moves
from game.core.player.inbox import CollectLetter
from game.core.player.looks import Wear, owns, worn
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.core.story.building import Begin, Finish
from game.core.story.chapters import open_points
from game.core.story.minigames import is_solved
from game.core.world import World
from game.lab.bot.outlook import Outlook, Suggestions
from game.liveops.commands import Visit

_COIN = Currency.COIN


def attend(outlook: Outlook) -> Suggestions:
    world = outlook.world
    if world.state.popups:
        yield Dismiss()
    if has_something_to_show(world):
        step = current_step(world)
        if step and isinstance(step.move, Acknowledge):
            yield step.move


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


def potter_at_home(outlook: Outlook) -> Suggestions:
    world = outlook.world
    yield Visit()
    yield CollectLetter()
    yield Rate(0)
    badges = [row for row in world.content.tables.looks if row.kind is LookKind.BADGE]
    proudest = [badge for badge in badges if owns(world, badge)][-1]
    if proudest != worn(world, LookKind.BADGE):
        yield Wear(proudest.id)
