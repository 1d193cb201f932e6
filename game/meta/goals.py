"""Today's goals, ranked by what each is worth now, and a preview of tomorrow."""

from collections.abc import Iterator
from dataclasses import field
from enum import StrEnum, auto

from game.base.record import record
from game.base.refusal import Refusal
from game.base.units import DAY
from game.content.economy import Rewards
from game.content.features import Feature
from game.content.meta.welcome import Book
from game.core.unlocks import is_on, is_open
from game.core.world import World
from game.liveops.calendar import timetable
from game.liveops.gates import admits
from game.meta.market.monthly_card import card_days_left
from game.meta.patrol import haul_of
from game.meta.possible_goals import Goal, all_goals
from game.meta.sign_in import open_page, tomorrows_day
from game.meta.well import open_pools
from game.meta.worth import worth


def value_of(world: World, goal: Goal) -> int:
    """A goal's worth in energy. One that is under way is worth its share."""
    value = world.content.meta.goals[goal.kind].worth + worth(world.content, goal.rewards)
    return value * goal.gauge.have // goal.gauge.need if goal.gauge else value


def todays_goals(world: World) -> list[Goal]:
    """The best of each kind. What can be done now comes first, so the first is the next step."""
    if not is_open(world, Feature.GOALS):
        return []
    known = (goal for goal in all_goals(world) if goal.kind in world.content.meta.goals)
    best: dict[str, Goal] = {}
    for goal in sorted(known, key=lambda goal: (goal.gauge is not None, -value_of(world, goal))):
        best.setdefault(goal.kind, goal)
    return list(best.values())[: world.content.tables.meta.most_goals]


class Coming(StrEnum):
    FEATURE = auto()
    SIGN_IN = auto()
    MONTHLY_CARD = auto()
    EVENT = auto()
    PATROL = auto()
    WISH = auto()


@record
class Preview:
    kind: Coming
    subject: str = ""
    """The feature, the day of the sign-in, or the event's theme."""
    rewards: Rewards = field(default_factory=dict)


def tomorrow(world: World) -> list[Preview]:
    """The most unusual first."""
    return [*_novelties(world), *_regulars(world)] if is_open(world, Feature.GOALS) else []


def _novelties(world: World) -> Iterator[Preview]:
    content, state = world.content, world.state
    for row in content.tables.unlocks:
        is_due = row.day == state.account_day + 1 and row.level <= state.story.level
        if is_due and row.picture and is_on(world, row.feature):
            yield Preview(Coming.FEATURE, row.feature)
    dawn = state.epoch + state.next_midnight
    for window in timetable(content, dawn, dawn + DAY):
        if window.starts >= dawn and admits(world, content.liveops.activities[window.row.activity]):
            yield Preview(Coming.EVENT, window.row.theme)
            break


def _regulars(world: World) -> Iterator[Preview]:
    tables = world.content.tables
    if not isinstance(page := open_page(world, Book.VALLEY), Refusal):
        day = tomorrows_day(world, Book.VALLEY, page)
        yield Preview(Coming.SIGN_IN, str(day.day), day.rewards)
    if card_days_left(world) > 1:
        yield Preview(Coming.MONTHLY_CARD, rewards=tables.market.card_daily)
    if is_open(world, Feature.PATROL) and world.state.meta.patrol.since is not None:
        yield Preview(Coming.PATROL, rewards=haul_of(world, tables.patrol.most_s))
    if open_pools(world) and tables.well.free_wishes:
        yield Preview(Coming.WISH, rewards={tables.well.ticket: tables.well.free_wishes})
