"""Doors to wherever a pet's shards are to be had."""

from functools import partial

from pygame import FRect

from game.content.features import Feature
from game.content.meta.companions import CompanionRow
from game.core.economy.costs import balance_of
from game.meta.origins import bundles_at_hand, shard_sources
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred_row, inset
from game.ui.kit.widgets import Icon, badge, button
from game.ui.meta.locks import open_feature, room_of
from game.ui.meta.rooms import Room
from game.ui.pictures import reward_picture
from game.ui.stage import Stage


def draw_sources(stage: Stage, rect: FRect, pet: CompanionRow, *, beckons: bool) -> None:
    kit, world = stage.kit, stage.game.world
    bundles, features = stage.recall(
        ("shard_sources", pet.id),
        lambda: (bundles_at_hand(world, pet), shard_sources(world, pet)),
    )
    doors = {Room.BUNDLES: (str(Feature.CHOICE_BUNDLES), bundles[0])} if bundles else {}
    for feature in features:
        doors.setdefault(room_of(feature), (feature, ""))
    kit.canvas.plate(rect, theme.OWN_CARD if beckons else theme.CARD)
    inside = Cutter(inset(rect, 10, 5).move(0, -2))
    heading = kit.say("pet.sources" if doors else "pet.sources.none")
    kit.canvas.text(heading, theme.SMALL_LABEL, inside.top(22, 2) if doors else inside.rest)
    places = centred_row(inside.rest, len(doors), 68, 6)
    for place, (room, (feature, subject)) in zip(places, doors.items(), strict=True):
        is_bundle = room is Room.BUNDLES
        button(
            kit,
            f"source.{room}",
            place,
            [Icon(reward_picture(world.content, subject) if is_bundle else room.picture())],
            partial(open_feature, stage, feature, subject),
            theme.CREAM,
            tooltip=stage.name_of(subject) if is_bundle else kit.say(f"room.{room}"),
            beckons=beckons or is_bundle,
            icon_size=44,
        )
        if is_bundle:
            badge(kit, (place.right - 6, place.top + 4), str(balance_of(world, subject)))
