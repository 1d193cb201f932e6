"""The sled gathers in whole rounds until it is full. A round under way counts to the next haul."""

from typing import NamedTuple, Self

from game.base.chance import Odds
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import SECOND, Millis
from game.content.economy import Currency, Rewards
from game.content.features import Feature
from game.content.meta.patrol import PatrolFindRow, PatrolRouteRow
from game.content.meta.perks import Perk
from game.content.store import Placement
from game.core.economy.costs import charge, shortfall_of
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.meta.events import Hauled
from game.core.store.adverts import Viewing, plan_viewing
from game.core.story.chapters import chapter_number, current_entry
from game.core.story.route import entries, entries_ahead
from game.core.unlocks import bar_on
from game.core.world import World
from game.meta.events import SledSent
from game.meta.greetings import haul_bonus, use_haul_bonus
from game.meta.perks import WHOLE, perks

_SECONDS_IN_AN_HOUR = 3600


class Route(NamedTuple):
    coins_per_hour: int
    finds: list[PatrolFindRow]


def _chapter(world: World) -> int:
    return chapter_number(world, current_entry(world).chapter)


def route(world: World, chapter: int | None = None) -> Route:
    """What the sled gathers in the player's chapter, unless another is given."""
    tables, chapter = world.content.tables, chapter or _chapter(world)
    rates = sorted((row.from_chapter, row.coins_per_hour) for row in tables.patrol_routes)
    coins = [0, *(coins for first, coins in rates if first <= chapter)][-1]
    rows = sorted(tables.patrol_finds, key=lambda row: row.from_chapter)
    return Route(
        coins, list({row.item: row for row in rows if row.from_chapter <= chapter}.values())
    )


def next_route_from(world: World) -> int | None:
    """The next chapter of the player's story in which the route changes."""
    tables, last = world.content.tables, len(entries(world)) + len(entries_ahead(world))
    ahead = range(_chapter(world) + 1, last + 1)
    rows: list[PatrolRouteRow | PatrolFindRow] = [*tables.patrol_routes, *tables.patrol_finds]
    return min((row.from_chapter for row in rows if row.from_chapter in ahead), default=None)


def luck_odds(world: World) -> Odds[int]:
    """Of each multiplier, by its percentage."""
    return Odds({row.percent: row.weight for row in world.content.tables.patrol_luck})


def time_on_patrol(world: World) -> Millis:
    """How long the sled has been out, up to its limit."""
    since, most = world.state.meta.patrol.since, world.content.tables.patrol.most_s * SECOND
    return 0 if since is None else max(0, min(most, world.state.now - since))


def time_to_next_round(world: World) -> Millis | None:
    """None while the sled stands still: before it is sent, and once it is full."""
    settings, out = world.content.tables.patrol, time_on_patrol(world)
    if world.state.meta.patrol.since is None or out >= settings.most_s * SECOND:
        return None
    return settings.cycle_s * SECOND - out % (settings.cycle_s * SECOND)


def haul_of(world: World, seconds: int) -> Rewards:
    """What so long a patrol would bring now, before luck and a boost."""
    cycle, (rate, finds) = world.content.tables.patrol.cycle_s, route(world)
    before = world.state.meta.patrol.rounds
    after = before + seconds // cycle
    per_round, unit = rate * cycle * (WHOLE + perks(world)[Perk.HAUL]), _SECONDS_IN_AN_HOUR * WHOLE
    haul = {row.item: min(row.most, after // row.every - before // row.every) for row in finds}
    coins = after * per_round // unit - before * per_round // unit + haul.pop(Currency.COIN, 0)
    return {item: count for item, count in ({Currency.COIN.value: coins} | haul).items() if count}


def quick_patrols_left(world: World) -> int:
    return max(0, world.content.tables.patrol.quick_limit - world.state.today.quick_patrols)


@record
class Hauling:
    seconds: int
    haul: Rewards
    reason: str

    def apply(self, world: World) -> None:
        state, tables = world.state, world.content.tables
        luck, boost = state.chance.weighted("patrol", luck_odds(world)), haul_bonus(world)
        use_haul_bonus(world)
        rewards = {
            item: count * (luck if item == Currency.COIN else 100) * (100 + boost) // 10_000
            for item, count in self.haul.items()
        }
        rounds = self.seconds // tables.patrol.cycle_s
        state.meta.patrol.rounds += rounds
        world.emit(Hauled(tuple(rewards.items()), rounds, luck, boost))
        grant(world, rewards, Cause.PATROL, self.reason)


def _plan_haul(world: World, seconds: int, reason: str) -> Refusal | Hauling:
    if barred := bar_on(world, Feature.PATROL):
        return barred
    haul = haul_of(world, seconds)
    return Hauling(seconds, haul, reason) if haul else Refusal(Reason.NOTHING_TO_COLLECT)


@record
class SendSled:
    """Once in a game. After each haul it goes out again by itself."""

    def check(self, world: World) -> Refusal | Self:
        if barred := bar_on(world, Feature.PATROL):
            return barred
        return self if world.state.meta.patrol.since is None else Refusal(Reason.ALREADY_OUT)

    def apply(self, world: World) -> None:
        world.state.meta.patrol.since = world.state.now
        world.emit(SledSent())


@record
class Unloading:
    hauling: Hauling

    def apply(self, world: World) -> None:
        under_way = time_on_patrol(world) % (world.content.tables.patrol.cycle_s * SECOND)
        world.state.meta.patrol.since = world.state.now - under_way
        self.hauling.apply(world)


@record
class UnloadSled:
    def check(self, world: World) -> Refusal | Unloading:
        if world.state.meta.patrol.since is None:
            return bar_on(world, Feature.PATROL) or Refusal(Reason.NOT_OUT)
        plan = _plan_haul(world, time_on_patrol(world) // SECOND, "sled")
        return plan if isinstance(plan, Refusal) else Unloading(plan)


@record
class QuickHauling:
    hauling: Hauling
    energy: int

    def apply(self, world: World) -> None:
        world.state.today.quick_patrols += 1
        charge(world, {Currency.ENERGY: self.energy}, Cause.PATROL, self.hauling.reason)
        self.hauling.apply(world)


@record
class QuickPatrol:
    def check(self, world: World) -> Refusal | QuickHauling:
        settings = world.content.tables.patrol
        plan = _plan_haul(world, settings.quick_s, "quick")
        if isinstance(plan, Refusal):
            return plan
        if not quick_patrols_left(world):
            return Refusal(Reason.USED_UP_TODAY, world.state.time_to_midnight)
        energy = settings.quick_energy
        return shortfall_of(world, {Currency.ENERGY: energy}) or QuickHauling(plan, energy)


@record
class WatchForPatrol:
    def check(self, world: World) -> Refusal | Viewing:
        plan = _plan_haul(world, world.content.tables.patrol.quick_s, "advert")
        return plan if isinstance(plan, Refusal) else plan_viewing(world, Placement.PATROL, plan)
