from game.content.meta.patrol import PatrolFindRow
from game.core.cheats import Give
from game.meta.origins import bundles_at_hand, shard_sources
from tests.meta.support import valley
from tests.support import content, do

PETS = content().meta.companions
FINDS = [PatrolFindRow(item="ShardTinsel", from_chapter=1, every=9, most=1)]


def test_a_source_pays_that_pets_shards_and_is_open():
    world = valley(patrol_finds=FINDS).world
    assert "patrol" in shard_sources(world, PETS["Tinsel"])
    assert "patrol" not in shard_sources(world, PETS["Maple"])
    closed = valley(patrol_finds=FINDS, switches={"patrol": False}).world
    assert "patrol" not in shard_sources(closed, PETS["Tinsel"])


def test_only_a_bundle_in_the_pouch_with_its_shards_is_at_hand():
    game = valley()
    do(game, Give("OutfitBundle", 1))
    assert bundles_at_hand(game.world, PETS["Maple"]) == []
    do(game, Give("ShardBundle", 1))
    assert bundles_at_hand(game.world, PETS["Maple"]) == ["ShardBundle"]
