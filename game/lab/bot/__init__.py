"""A bot that plays by the same commands as a person, and never cheats."""

from collections.abc import Callable, Sequence

from game.core.command import AnyCommand
from game.core.world import World
from game.engine.game import Game
from game.lab.bot import errands, festivities, making, shopping, tidying, unpacking
from game.lab.bot.outlook import Outlook, Suggestions
from game.lab.bot.style import Style

Habit = Callable[[Outlook], Suggestions]

_HABITS: Sequence[Habit] = (
    making.deliver,
    festivities.take_part,
    making.merge,
    tidying.fetch_twins,
    unpacking.open_things,
    unpacking.place_gifts,
    unpacking.use_tools,
    festivities.watch_adverts,
    shopping.take_bargains,
    tidying.make_room,
    making.reroll,
    making.produce,
    festivities.watch_to_go_on,
    shopping.pay_to_go_on,
    festivities.spend_for_a_task,
    lambda outlook: errands.potter_at_home(outlook.world),
    festivities.top_up,
)
"""The most pressing first. Each suggests commands, and the first that is allowed is played."""

_BASICS: Sequence[Habit] = (
    making.deliver,
    making.merge,
    unpacking.open_things,
    unpacking.place_gifts,
    tidying.make_room,
    making.produce,
)


def next_command(game: Game, spender: bool = False) -> AnyCommand | None:
    """What a sensible player would do now, or None if that is to wait. A spender also buys gems."""
    prices = (row.cents for row in game.content.tables.products)
    style = Style(cents=min(prices, default=0) if spender else 0)
    return next(filter(game.allows, suggestions(game.world, style)), None)


def options(game: Game) -> Suggestions:
    """All that it would be content to do now, the best first."""
    return filter(game.allows, suggestions(game.world, Style()))


def next_basic_command(game: Game) -> AnyCommand | None:
    """The same for a beginner, who is never led to spend a gem."""
    return next(filter(game.allows, suggestions(game.world, Style(), _BASICS)), None)


def suggestions(world: World, style: Style, habits: Sequence[Habit] = _HABITS) -> Suggestions:
    """The rules may refuse any of them. Once one has been played, the rest are out of date."""
    yield from errands.attend(world)
    yield from errands.build(world)
    outlook = Outlook(world, style)
    for habit in habits:
        yield from habit(outlook)
