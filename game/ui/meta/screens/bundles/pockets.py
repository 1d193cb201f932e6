"""The stitched pockets that hold the supplies, or the choices of a bundle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.base.units import ceil_div
from game.content.economy import Rewards
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, grid, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Scroller, badge
from game.ui.meta.screens.shard_bar import draw_shard_bar
from game.ui.pictures import reward_picture
from game.ui.stage import Stage

_ACROSS, _DOWN, _GAP = 5, 3, 10
_EMPTY = "meta/bundles/pocket"
_CHOSEN = replace(theme.OWN_CARD, top="#fff2b0", bottom="#ffd45c", edge="#ff9a1e", edge_width=5)


class Pocket(NamedTuple):
    name: str
    contents: Rewards
    beckons: bool = False
    is_owned: bool = False


class Pockets:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self._scroller = Scroller(stage.kit, "pockets")

    def draw(
        self, rect: FRect, pockets: Sequence[Pocket], chosen: str, choose: Callable[[str], None]
    ) -> None:
        count = _ACROSS * max(_DOWN, ceil_div(len(pockets), _ACROSS))
        places = grid(rect, _ACROSS, count, _GAP)
        with self._scroller.view(rect, places[-1].bottom - rect.top) as top:
            places = [place.move(0, top - rect.top) for place in places]
            for place in places[len(pockets) :]:
                self._kit.canvas.icon(_EMPTY, place.center, place.width)
            for place, pocket in zip(places, pockets, strict=False):
                self._draw_pocket(place, pocket, pocket.name == chosen)
                tooltip, pick = self._stage.describe(pocket.contents), partial(choose, pocket.name)
                self._kit.controls.add(Control(f"pocket.{pocket.name}", place, pick, tooltip))

    def _draw_pocket(self, rect: FRect, pocket: Pocket, is_chosen: bool) -> None:
        stage, kit = self._stage, self._kit
        resting = theme.SPENT_CARD if pocket.is_owned else theme.CARD
        kit.canvas.plate(
            rect.inflate(6, 6) if is_chosen else rect, _CHOSEN if is_chosen else resting
        )
        if len(pocket.contents) > 1:
            row = centred(rect.center, rect.width - 10, 46)
            draw_chips(stage, f"contents.{pocket.name}", row, pocket.contents)
            return
        ((item, amount),), inside = pocket.contents.items(), Cutter(inset(rect, 8).move(0, -2))
        foot, pet = inside.bottom(22), stage.game.content.meta.companion_of_shard.get(item)
        if pet:
            draw_shard_bar(stage, foot, pet)
        else:
            name = kit.canvas.elided(stage.name_of(item), theme.SMALL_CAPTION, foot.width * 1.25)
            kit.canvas.text(name, theme.SMALL_CAPTION, foot)
        picture = inside.rest.move(0, 2 * kit.motion.wave(0.9) * pocket.beckons)
        zoom = 1.08 if kit.controls.is_hovered(f"pocket.{pocket.name}") else 1
        alpha = 0.55 if pocket.is_owned else 1
        kit.canvas.icon(reward_picture(stage.game.content, item), picture.center, 86, zoom, alpha)
        if pocket.is_owned:
            tag(kit, (rect.centerx, foot.top - 12), kit.say("pouch.owned"))
            kit.canvas.icon("icons/tick", (rect.right - 18, rect.top + 18), 30)
        elif item not in stage.game.content.looks:
            kit.canvas.text(f"×{abbreviated(amount)}", theme.ON_PICTURE, inside.bottom(24), "right")
        if pocket.beckons:
            badge(kit, (rect.right - 12, rect.top + 12), "!")
