"""A bot that plays by the same commands as a person, and never cheats.

A habit is a function that looks at the `outlook` and suggests commands. The modules group the
habits by subject, and this one has their order.
"""

from collections.abc import Callable, Sequence

from game.core.board.events import BoardEvent, Merged
from game.core.command import AnyCommand
from game.core.economy.events import CurrencyChanged
from game.core.event import Event
from game.core.production.events import Produced
from game.core.world import World
from game.engine.game import Game
from game.lab.bot import (
    building,
    daily_round,
    live_events,
    making,
    prompts,
    shopping,
    side_boards,
    tidying,
    unpacking,
)
from game.lab.bot.outlook import Outlook, Suggestions
from game.lab.bot.style import Style
from game.liveops.events import PointsScored

Habit = Callable[[Outlook], Suggestions]

_BEFORE_WORK: Sequence[Habit] = (
    prompts.close_popups,
    building.build,
    live_events.take_part,
    daily_round.start_the_day,
)
"""No plain drop or merge gives cause for one of these."""

_WORK: Sequence[Habit] = (
    making.deliver,
    making.merge,
    tidying.fetch_twins,
    unpacking.open_things,
    unpacking.place_gifts,
    unpacking.use_tools,
    live_events.watch_adverts,
    shopping.take_bargains,
    tidying.make_room,
    making.reroll,
    daily_round.patrol_quickly,
    making.produce,
    live_events.watch_to_go_on,
    shopping.pay_to_go_on,
    live_events.spend_for_a_task,
    prompts.visit_home,
    live_events.play_games,
    side_boards.play_side_boards,
    *daily_round.HABITS,
    live_events.take_offers,
    live_events.top_up,
)
"""The most pressing first. Each suggests commands, and the first that is allowed is played."""

_HABITS = (*_BEFORE_WORK, *_WORK)
_FROM_SIDE_BOARDS = _WORK[_WORK.index(side_boards.play_side_boards) :]
_ROUTINE = (making.merge, making.produce)
_ROUTINE_EVENTS = frozenset((Produced, Merged, CurrencyChanged, PointsScored))

_BASICS: Sequence[Habit] = (
    prompts.close_popups,
    building.build,
    making.deliver,
    making.merge,
    unpacking.open_things,
    unpacking.place_gifts,
    tidying.make_room,
    making.produce,
)


def next_command(game: Game, spender: bool = False) -> AnyCommand | None:
    """What a sensible player would do now, or None if that is to wait. A spender also buys gems."""
    prices = (row.cents for row in game.content.shelf)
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
    outlook = Outlook(world, style)
    for habit in habits:
        yield from habit(outlook)


def _habits_after(habit: Habit, events: list[Event]) -> Sequence[Habit]:
    """The habits that may have something to suggest after this one's command."""
    if habit in _ROUTINE and _ROUTINE_EVENTS.issuperset(map(type, events)):
        return _WORK
    if habit is side_boards.play_side_boards and all(isinstance(one, BoardEvent) for one in events):
        return _FROM_SIDE_BOARDS
    return _HABITS


class Bot:
    """It plays as `suggestions` would have it, and faster, as it keeps its outlook.

    It must be shown every event that comes from the clock.
    """

    def __init__(self, game: Game, style: Style) -> None:
        self._game, self._style = game, style
        self._outlook: Outlook | None = None
        self._habits: Sequence[Habit] = _HABITS

    def restyle(self, style: Style) -> None:
        self._style, self._outlook, self._habits = style, None, _HABITS

    def see(self, events: list[Event]) -> None:
        if events:
            self._habits = _HABITS
        if self._outlook and not self._outlook.follow(events):
            self._outlook = None

    def play(self) -> tuple[AnyCommand, list[Event]] | None:
        """One command, or None if it is to wait."""
        outlook = self._outlook = self._outlook or Outlook(self._game.world, self._style)
        run = self._game.run
        for habit in self._habits:
            for command in habit(outlook):
                if isinstance(events := run(command), list):
                    self.see(events)
                    self._habits = _habits_after(habit, events)
                    return command, events
        return None
