"""The parts of a collection, on their shelf."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.features import Feature
from game.content.player import PROFILE_KINDS
from game.core.unlocks import is_open
from game.meta.collecting import Need
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import centred_row
from game.ui.kit.ornaments import picture_or_silhouette, tag
from game.ui.kit.widgets import Icon
from game.ui.meta.locks import open_feature
from game.ui.pictures import friend_picture, reward_picture
from game.ui.popups.chain import ChainPopup
from game.ui.stage import Stage

_MOST_SHOWN = 6
_MET = theme.Plate("#5cb834", "#2f8a22", 8)


class _Exhibit(NamedTuple):
    kind: str
    name: str
    picture: str
    visit: Callable[[], None] | None
    """Opens the place where it is to be had."""


def _exhibit(stage: Stage, need: Need) -> _Exhibit:
    content, part = stage.game.content, need.id

    def door(feature: Feature) -> Callable[[], None] | None:
        return (
            partial(open_feature, stage, feature, part)
            if is_open(stage.game.world, feature)
            else None
        )

    if part in content.tables.friends.friends:
        name, picture = stage.kit.say(f"cast.{part}"), friend_picture(part, need.have)
        return _Exhibit("friend", name, picture, door(Feature.FRIENDSHIP))
    name, picture = stage.name_of(part), reward_picture(content, part)
    if part in content.meta.companions:
        return _Exhibit("pet", name, picture, door(Feature.COMPANIONS))
    if look := content.looks.get(part):
        visit = None if look.kind in PROFILE_KINDS else door(Feature.WARDROBE)
        return _Exhibit("look", name, picture, visit)
    return _Exhibit("piece", name, picture, lambda: stage.scenes.push(ChainPopup(stage, part)))


def draw_exhibits(stage: Stage, rect: FRect, collection: str, needs: list[Need]) -> None:
    """Of more than the shelf holds, it shows those that are still wanted."""
    places = centred_row(rect, min(len(needs), _MOST_SHOWN), rect.height, 2)
    if len(needs) > len(places):
        more = places.pop()
        stage.kit.canvas.text(f"+{len(needs) - len(places)}", theme.HEADING, more)
        needs = sorted(needs, key=lambda need: need.is_met)
    for place, need in zip(places, needs, strict=False):
        _draw_exhibit(stage, f"part.{collection}.{need.id}", place, need)


def _draw_exhibit(stage: Stage, name: str, rect: FRect, need: Need) -> None:
    kit, exhibit = stage.kit, stage.recall(need, partial(_exhibit, stage, need))
    if need.have:
        key = "collection.level" if need.level > 1 else "collection.had"
    else:
        key = f"collection.get.{exhibit.kind}"
    tooltip = f"{exhibit.name}\n{kit.say(key, have=need.have, level=need.level)}"
    kit.controls.add(Control(name, rect, exhibit.visit, tooltip))
    size = rect.width - 6
    lift = 3 if exhibit.visit and kit.controls.is_hovered(name) else 0
    centre = rect.centerx, rect.bottom - size / 2 - lift
    picture_or_silhouette(kit, exhibit.picture, centre, size, bool(need.have))
    if need.level > 1:
        label = Icon("icons/star"), f"{min(need.have, need.level)}/{need.level}"
        tag(kit, (rect.centerx, rect.bottom), label, _MET if need.is_met else theme.LEVEL_TAG)
    if need.is_met:
        kit.canvas.icon("icons/tick", (rect.right - 12, rect.bottom - size + 12), 22)
