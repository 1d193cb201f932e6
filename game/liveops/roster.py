"""The runs of the moment, each under its mechanic and indexed by the events that it answers."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.base.refusal import Reason, Refusal
from game.base.rows import grouped
from game.base.units import Millis
from game.content.liveops.activities import Deed, Mechanic
from game.content.liveops.schedules import PermanentRow
from game.core.activities.state import Run, Status
from game.core.event import Event
from game.core.orders.state import Order
from game.core.unlocks import lock_on
from game.core.world import World
from game.liveops.deeds import READINGS
from game.liveops.gates import admits
from game.liveops.live import AnyLive
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.boards.season import Season
from game.liveops.mechanics.cards.album import Album
from game.liveops.mechanics.contests.escape import Escape
from game.liveops.mechanics.contests.race import Race
from game.liveops.mechanics.contests.ranking import Ranking
from game.liveops.mechanics.dice import Dice
from game.liveops.mechanics.offers.endless import Endless
from game.liveops.mechanics.offers.level_packs import LevelPacks
from game.liveops.mechanics.offers.pack import OnePack
from game.liveops.mechanics.offers.rotating import RotatingPacks
from game.liveops.mechanics.orders.hoard import Hoard
from game.liveops.mechanics.orders.ladder import Ladder
from game.liveops.mechanics.orders.smiles import Smiles
from game.liveops.mechanics.passes import Pass
from game.liveops.mechanics.tasks import TaskList
from game.liveops.mechanics.tracks.frenzy import Frenzy
from game.liveops.mechanics.tracks.login import Login
from game.liveops.mechanics.tracks.tokens import TokenTrack
from game.liveops.mechanics.tracks.track import Track
from game.liveops.terms import Mark

L = TypeVar("L", bound=AnyLive)

MECHANICS: dict[Mechanic, type[AnyLive]] = {
    Mechanic.TRACK: Track,
    Mechanic.TOKEN_TRACK: TokenTrack,
    Mechanic.FRENZY: Frenzy,
    Mechanic.TASKS: TaskList,
    Mechanic.RANKING: Ranking,
    Mechanic.RACE: Race,
    Mechanic.ESCAPE: Escape,
    Mechanic.SMILES: Smiles,
    Mechanic.CHEST_ORDERS: Hoard,
    Mechanic.LADDER: Ladder,
    Mechanic.LOGIN: Login,
    Mechanic.PASS: Pass,
    Mechanic.BOARDS: Boards,
    Mechanic.SEASON: Season,
    Mechanic.DICE: Dice,
    Mechanic.ALBUM: Album,
    Mechanic.PACK: OnePack,
    Mechanic.LEVEL_PACKS: LevelPacks,
    Mechanic.ROTATING_PACKS: RotatingPacks,
    Mechanic.CHAIN: Endless,
}

HEARD = frozenset(READINGS).union(*(mechanic.watches for mechanic in MECHANICS.values()))
"""The events that some activity may answer."""


def live_over(world: World, run: Run) -> AnyLive:
    return MECHANICS[run.mechanic](world, world.content.liveops.activities[run.activity], run)


def _counts_any(live: AnyLive, deeds: tuple[Deed, ...]) -> bool:
    return not set(live.deeds).isdisjoint(deeds)


class Roster:
    def __init__(self, world: World) -> None:
        runs, rows = world.state.activities.runs, world.content.liveops.activities
        self.lives = {name: live_over(world, runs[name]) for name in rows if name in runs}
        self.running = [live for live in self.lives.values() if live.run.status is Status.RUNNING]
        self.listeners: dict[type, list[Callable[[Any], None]]] = {
            kind: [live.hear for live in self.running if _counts_any(live, reading.deeds)]
            for kind, reading in READINGS.items()
        }
        self.watchers: dict[type, list[Callable[[Any], None]]] = {}
        for live in self.running:
            for kind in live.watches:
                self.watchers.setdefault(kind, []).append(live.notice)
        self.awaiting_energy: list[PermanentRow] = [
            row
            for name, row in world.content.liveops.permanent.items()
            if row.energy_spent and name in rows and name not in runs and admits(world, rows[name])
        ]
        self.valid_until: Millis = 0
        """When the clock may next open or end something."""
        self.next_gate_at_builds = 0


def roster(world: World) -> Roster:
    """The cached Roster. `lifecycle.synchronise` renews it whenever a run opens or ends."""
    kept: Roster | None = world.derived.get(Roster)
    if kept is None:
        kept = world.derived[Roster] = Roster(world)
    return kept


def forget_roster(world: World) -> None:
    world.derived.pop(Roster, None)


def tell_activities(world: World, event: Event) -> None:
    """Passes an event to the running activities that watch it, or count it as deeds."""
    present, kind = roster(world), type(event)
    for notice in present.watchers.get(kind, ()):
        notice(event)
    if (listeners := present.listeners.get(kind)) and (deeds := READINGS[kind].read(world, event)):
        for hear in listeners:
            hear(deeds)


def note_visit(world: World) -> None:
    for live in roster(world).running:
        live.visit()


def pass_time_away(world: World, duration: Millis) -> None:
    for live in roster(world).running:
        live.pass_time_away(duration)


def marks_on(world: World, order: Order) -> list[tuple[AnyLive, Mark]]:
    return [(live, mark) for live in roster(world).running if (mark := live.mark_on(order))]


def entrances(world: World, *, at_home: bool) -> dict[int, list[AnyLive]]:
    """The activities with an icon, by location from the lowest, and in each the heaviest first."""

    def location(live: AnyLive) -> int:
        return live.row.home_location if at_home else live.row.board_location

    shown = (live for live in roster(world).lives.values() if location(live) and not live.is_idle)
    in_order = sorted(shown, key=lambda one: (location(one), -one.row.weight, one.id))
    return grouped(in_order, location)


def running(world: World, activity: str, mechanic: type[L]) -> Refusal | L:
    """The activity's Live if it is running under this mechanic, or else the refusal."""
    live = roster(world).lives.get(activity)
    if isinstance(live, mechanic) and live.run.status is Status.RUNNING:
        return live
    return why_closed(world, activity)


def why_closed(world: World, activity: str) -> Refusal:
    row = world.content.liveops.activities.get(activity)
    locked = lock_on(world, row.unlock) if row and row.enabled else None
    return locked or Refusal(Reason.NOT_RUNNING)
