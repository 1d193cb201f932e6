"""A bot that plays by the same commands as a person, and never cheats."""

from game.core.command import AnyCommand
from game.core.orders.serving import Deliver
from game.core.popups import Dismiss
from game.core.story.building import Build
from game.engine.game import Game
from game.lab.bot import making, shopping, tidying, unpacking
from game.lab.bot.outlook import Outlook

_ALWAYS_GOOD: tuple[AnyCommand, ...] = (Dismiss(), Build(), Deliver())

_HABITS = (
    making.merge,
    tidying.fetch_twins,
    unpacking.open_things,
    unpacking.place_gifts,
    unpacking.use_tools,
    shopping.take_bargains,
    tidying.make_room,
    making.reroll,
    making.produce,
    shopping.pay_to_go_on,
)
"""The most pressing first. Each suggests commands, and the first that is allowed is played."""


def next_command(game: Game) -> AnyCommand | None:
    """What a sensible player would do now, or None if that is to wait."""
    for command in _ALWAYS_GOOD:
        if game.allows(command):
            return command
    outlook = Outlook(game)
    suggestions = (command for habit in _HABITS for command in habit(outlook))
    return next(filter(game.allows, suggestions), None)
