"""Whatever speaks up by itself: popups, the guide, the mail and the rating."""

from game.content.player import LookKind
from game.core.guide.steps import Acknowledge, current_step, has_something_to_show
from game.core.player.inbox import CollectLetter
from game.core.player.looks import Wear, owns, worn
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.lab.bot.outlook import Outlook, Suggestions
from game.liveops.commands import Visit


def close_popups(outlook: Outlook) -> Suggestions:
    world = outlook.world
    if world.state.popups:
        yield Dismiss()
    if has_something_to_show(world):
        step = current_step(world)
        if step and isinstance(step.move, Acknowledge):
            yield step.move


def visit_home(outlook: Outlook) -> Suggestions:
    world = outlook.world
    yield Visit()
    yield CollectLetter()
    yield Rate(0)
    badges = [row for row in world.content.tables.looks if row.kind is LookKind.BADGE]
    proudest = [badge for badge in badges if owns(world, badge)][-1]
    if proudest != worn(world, LookKind.BADGE):
        yield Wear(proudest.id)
