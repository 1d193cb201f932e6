"""Where a pet's shards are to be had."""

from collections.abc import Iterable

from game.content.features import Feature
from game.content.meta.companions import CompanionRow
from game.core.economy.costs import balance_of
from game.core.unlocks import is_open
from game.core.world import World


def _bundles_with(world: World, pet: CompanionRow) -> list[str]:
    return [
        bundle
        for bundle, choices in world.content.meta.bundles.items()
        if any(pet.shard in row.rewards for row in choices)
    ]


def bundles_at_hand(world: World, pet: CompanionRow) -> list[str]:
    """Those in the pouch that could be opened for its shards."""
    bundles = _bundles_with(world, pet) if is_open(world, Feature.CHOICE_BUNDLES) else ()
    return [bundle for bundle in bundles if balance_of(world, bundle)]


def shard_sources(world: World, pet: CompanionRow) -> list[Feature]:
    """The open systems that pay its shards, or a bundle with them."""
    tables, wanted = world.content.tables, {pet.shard, *_bundles_with(world, pet)}
    prizes: dict[Feature, Iterable[Iterable[str]]] = {
        Feature.WISHING_WELL: (row.items for row in tables.wishes),
        Feature.DAILY_STALL: (row.rewards for row in tables.stall_goods),
        Feature.CHORES: [row.rewards for row in tables.chores]
        + [row.rewards for row in tables.chore_lists],
        Feature.PATROL: ([row.item] for row in tables.patrol_finds),
        Feature.SIGN_IN: (row.rewards for row in tables.sign_ins),
        Feature.ACHIEVEMENTS: (row.rewards for row in tables.achievements),
    }
    return [
        feature
        for feature, paid in prizes.items()
        if is_open(world, feature) and not all(map(wanted.isdisjoint, paid))
    ]
