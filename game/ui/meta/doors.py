"""The way into each room: whether it is open, and what waits behind it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.base.refusal import Reason, Refusal
from game.content.meta.goals import GoalKind
from game.content.meta.market import Stall
from game.content.meta.welcome import Book, Greeting
from game.core.unlocks import is_on, is_open, lock_on
from game.core.world import World
from game.meta.chores import lists_in_hand
from game.meta.greetings import Kindle, burning
from game.meta.market.stalls import stalls_up
from game.meta.openings import just_opened
from game.meta.possible_goals import Goal, all_goals
from game.persistence.settings import save_settings
from game.ui.meta.locks import FEATURES
from game.ui.meta.rooms import Room, open_room
from game.ui.stage import Stage

_ROOMS = {
    GoalKind.GREETING: Room.BOOSTS,
    GoalKind.CHORES: Room.CHORES,
    GoalKind.ACHIEVEMENT: Room.ACHIEVEMENTS,
    GoalKind.PATROL: Room.PATROL,
    GoalKind.WISH: Room.WELL,
    GoalKind.BUNDLE: Room.BUNDLES,
    GoalKind.COMPANION: Room.COMPANIONS,
    GoalKind.FRIEND: Room.FRIENDS,
    GoalKind.COLLECTION: Room.COLLECTIONS,
}
_STALLS = {
    GoalKind.MONTHLY_CARD: Stall.MONTHLY_CARD,
    GoalKind.POINTS: Stall.PURCHASE_POINTS,
    GoalKind.EXCHANGE: Stall.EXCHANGE,
}
_WITHOUT_SUBJECTS = (Room.BOOSTS, Room.PATROL)


class Way(NamedTuple):
    room: Room
    subject: str = ""


def way_to(goal: Goal) -> Way | None:
    """None for one that is in no room."""
    if goal.kind is GoalKind.SIGN_IN:
        return Way(Room.FRIENDS, "teatime") if goal.subject == Book.FRIENDS else Way(Room.SIGN_IN)
    if goal.kind in _STALLS or goal.kind is GoalKind.GIFT:
        return Way(Room.MARKET, _STALLS.get(goal.kind, goal.subject))
    if room := _ROOMS.get(goal.kind):
        return Way(room, "" if room in _WITHOUT_SUBJECTS else goal.subject)
    return None


class Door(NamedTuple):
    room: Room
    picture: str
    lock: Refusal | None
    waiting: list[Goal]
    just_opened: set[str]
    """Those of its features that have."""

    @property
    def way(self) -> Way:
        """To whatever waits first."""
        return next(filter(None, map(way_to, self.waiting)), Way(self.room))


def boost_picture(greeting: str) -> str:
    return Room.BOOSTS.picture(greeting)


def _boost_in_hand(world: World) -> Greeting | None:
    if lit := burning(world):
        return lit[1].id
    lighting = Kindle().check(world)
    return None if isinstance(lighting, Refusal) else lighting.row.id


def _is_open(world: World, room: Room) -> bool:
    if room is Room.BOOSTS:
        return _boost_in_hand(world) is not None
    if room is Room.MARKET:
        return bool(stalls_up(world))
    if room is Room.CHORES and lists_in_hand(world):
        return True
    return any(is_open(world, feature) for feature in FEATURES[room])


def _distance(lock: Refusal | None) -> tuple[int, int]:
    """A wait for a day is nearer than any level."""
    return (1 + (lock.reason is Reason.NOT_UNLOCKED), lock.lacking) if lock else (0, 0)


def _first_lock(world: World, room: Room) -> Refusal | None:
    locks = (lock_on(world, feature) for feature in FEATURES[room] if is_on(world, feature))
    return min(filter(None, locks), key=_distance, default=None)


def _doors(world: World) -> Iterator[Door]:
    ready = [(way_to(goal), goal) for goal in all_goals(world) if goal.gauge is None]
    news: set[str] = {row.feature for row in just_opened(world)}
    for room, features in FEATURES.items():
        picture = room.picture()
        if room is Room.BOOSTS:
            picture = boost_picture(_boost_in_hand(world) or Greeting.NEWCOMER)
        if _is_open(world, room):
            waiting = [goal for way, goal in ready if way and way.room is room]
            yield Door(room, picture, None, waiting, news.intersection(features))
        elif lock := _first_lock(world, room):
            yield Door(room, picture, lock, [], just_opened=set())


def doors(world: World) -> list[Door]:
    """Those that are open, and then those that will be, from the nearest."""
    return sorted(_doors(world), key=lambda door: _distance(door.lock))


def is_new(stage: Stage, door: Door) -> bool:
    seen = stage.kit.settings.features_seen.get(stage.session.profile or "", ())
    return not door.just_opened.issubset(seen)


def enter(stage: Stage, way: Way) -> None:
    settings, profile = stage.kit.settings, stage.session.profile or ""
    for door in stage.ask(doors):
        if door.room is way.room and is_new(stage, door):
            seen = door.just_opened.union(settings.features_seen.get(profile, ()))
            settings.features_seen[profile] = sorted(seen)
            save_settings(stage.folders.settings, settings)
            stage.forget()
    open_room(stage, *way)
