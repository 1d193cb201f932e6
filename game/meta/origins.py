"""Where a look or a pet's shard comes from, as far as the tables tell."""

from collections.abc import Container, Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.base.refusal import Refusal
from game.content.features import Feature
from game.content.meta.chores import AchievementRow
from game.content.meta.companions import CompanionRow
from game.content.meta.welcome import Book
from game.content.player import LookRow
from game.content.tables import Tables
from game.core.economy.costs import balance_of
from game.core.story.route import builds_made
from game.core.unlocks import is_on, is_open, lock_on
from game.core.world import World
from game.meta.errands import task_of


class Means(StrEnum):
    BUILDS = auto()
    ACHIEVEMENT = auto()
    WISH = auto()
    BUNDLE = auto()
    POINTS = auto()
    PRIZE = auto()
    """Any other prize of a daily system."""
    EVENT = auto()


class Origin(NamedTuple):
    means: Means
    features: tuple[str, ...] = ()
    """What must be open for it, with its own system first."""
    subject: str = ""
    """The achievement, pool or bundle."""
    have: int = 0
    need: int = 0
    """Zero if there is nothing to count."""


def origins_of(world: World, look: LookRow) -> list[Origin]:
    """The ways to get a look, with play alone first. What is switched off is left out."""
    built = Origin(Means.BUILDS, have=builds_made(world), need=look.builds or 0)
    found = [built] if look.builds else []
    found += dict.fromkeys(_origins(world, look.id))
    return [one for one in found if all(is_on(world, feature) for feature in one.features)]


def lock_on_origin(world: World, origin: Origin) -> Refusal | None:
    return next(filter(None, (lock_on(world, feature) for feature in origin.features)), None)


def bundles_at_hand(world: World, pet: CompanionRow) -> list[str]:
    """The bundles in the pouch that could be opened for this pet's shards."""
    bundles = _bundles_with(world, pet) if is_open(world, Feature.CHOICE_BUNDLES) else ()
    return [bundle for bundle in bundles if balance_of(world, bundle)]


def shard_sources(world: World, pet: CompanionRow) -> list[str]:
    """The open systems that pay its shards, or a bundle with them."""
    items = pet.shard, *_bundles_with(world, pet)
    found = (one for item in items for one in _origins(world, item))
    paying = (one.features for one in found if one.features and one.means is not Means.BUNDLE)
    systems = (some[0] for some in paying if all(is_open(world, feature) for feature in some))
    return list(dict.fromkeys(systems))


def _bundles_with(world: World, pet: CompanionRow) -> list[str]:
    return [one.subject for one in _origins(world, pet.shard) if one.means is Means.BUNDLE]


def _origins(world: World, item: str) -> Iterator[Origin]:
    tables, meta = world.content.tables, world.state.meta
    for feat in (row for row in tables.achievements if item in row.rewards):
        features = _both(Feature.ACHIEVEMENTS, feat.unlock)
        yield Origin(Means.ACHIEVEMENT, features, feat.id, _count(world, feat), feat.amount)
    for pool in (world.content.meta.pools[w.pool] for w in tables.wishes if item in w.items):
        yield Origin(Means.WISH, _both(Feature.WISHING_WELL, pool.unlock), pool.id)
    for choice in (row for row in tables.bundle_choices if item in row.rewards):
        held = meta.pouch.get(choice.bundle, 0)
        yield Origin(Means.BUNDLE, (Feature.CHOICE_BUNDLES,), choice.bundle, held)
    for feature, prizes in _other_prizes(tables).items():
        if any(item in prize for prize in prizes):
            yield Origin(Means.PRIZE, (feature,)) if feature else Origin(Means.EVENT)
    for prize in (row for row in tables.point_prizes if item in row.rewards):
        points = meta.market.points
        yield Origin(Means.POINTS, (Feature.PURCHASE_POINTS,), have=points, need=prize.points)


def _both(feature: Feature, unlock: str | None) -> tuple[str, ...]:
    return (feature, unlock) if unlock else (feature,)


def _count(world: World, row: AchievementRow) -> int:
    meta = world.state.meta
    if errand := meta.achievements.shown.get(row.id):
        return task_of(world, errand, row).have
    return meta.tally.get(row.deed, 0) if row.counts_hidden and not row.daily else 0


def _other_prizes(tables: Tables) -> dict[Feature | None, Iterable[Container[str]]]:
    """None stands for the events."""
    books = {book: [day.rewards for day in tables.sign_ins if day.book is book] for book in Book}
    lanes = (lane for row in tables.pass_stages for lane in row.lanes)
    return {
        Feature.SIGN_IN: books[Book.VALLEY],
        Feature.CHORES: [
            row.rewards for rows in (tables.chores, tables.chore_lists) for row in rows
        ],
        Feature.PATROL: [[row.item for row in tables.patrol_finds]],
        Feature.FRIENDSHIP: [*books[Book.FRIENDS], *(row.rewards for row in tables.friendship)],
        Feature.DAILY_STALL: [row.rewards for row in tables.stall_goods],
        Feature.EXCHANGE: [row.rewards for row in tables.trades],
        Feature.FIRST_PURCHASE: [tables.market.first_rewards],
        Feature.MONTHLY_CARD: [tables.market.card_rewards, tables.market.card_daily],
        None: [*lanes, *(row.rewards for row in tables.stages)],
    }
