"""A bot that plays by the same commands as a person, and never cheats."""

from collections.abc import Callable, Sequence

from game.core.command import AnyCommand
from game.core.orders.serving import Deliver
from game.engine.game import Game
from game.lab.bot import errands, festivities, making, shopping, tidying, unpacking
from game.lab.bot.outlook import Outlook, Suggestions

Habit = Callable[[Outlook], Suggestions]

_HABITS: Sequence[Habit] = (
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
    lambda outlook: errands.potter_at_home(outlook.world),
)
"""The most pressing first. Each suggests commands, and the first that is allowed is played."""

_BASICS: Sequence[Habit] = (
    making.merge,
    unpacking.open_things,
    unpacking.place_gifts,
    tidying.make_room,
    making.produce,
)


def next_command(game: Game, spender: bool = False) -> AnyCommand | None:
    """What a sensible player would do now, or None if that is to wait. A spender also buys gems."""
    habits = (*_HABITS, festivities.top_up) if spender else _HABITS
    return next(filter(game.allows, _suggestions(game, habits)), None)


def options(game: Game) -> Suggestions:
    """All that it would be content to do now, the best first."""
    return filter(game.allows, _suggestions(game, _HABITS))


def next_basic_command(game: Game) -> AnyCommand | None:
    """The same for a beginner, who is never led to spend a gem."""
    return next(filter(game.allows, _suggestions(game, _BASICS)), None)


def _suggestions(game: Game, habits: Sequence[Habit]) -> Suggestions:
    yield from errands.attend(game.world)
    yield from errands.build(game.world)
    yield Deliver()
    outlook = Outlook(game)
    for habit in habits:
        yield from habit(outlook)
