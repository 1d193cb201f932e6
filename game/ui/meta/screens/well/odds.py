"""The published odds of one pool, as they stand for this player."""

from functools import partial

from pygame import FRect

from game.base.units import PERCENT, Ppm, ceil_div
from game.content.meta.well import Rarity, WishPoolRow
from game.meta.wish_odds import Prospect, prospects
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.widgets import Icon, Scroller, label_row
from game.ui.meta.screens.well import style
from game.ui.pictures import reward_picture
from game.ui.popups.popup import Popup
from game.ui.scene import Scene
from game.ui.stage import Stage

_ACROSS, _BAND, _LINE = 5, 38, 64
_FAVOURED = "icons/clover"


def exactly(odds: Ppm) -> str:
    return f"{odds / PERCENT:g}%"


class OddsPopup(Popup):
    size = (1108, 712)
    frame, ribbon, heading = style.LIVERY.dress

    def __init__(self, stage: Stage, pool: str) -> None:
        super().__init__(stage)
        self._pool, self._scroller = pool, Scroller(stage.kit, "prospects")

    @property
    def title(self) -> str:
        return self.kit.say("well.odds_of", name=self.kit.say(f"well.pool.{self._pool}"))

    def successor(self) -> Scene | None:
        return self if self._pool in self.game.content.meta.pools else None

    def draw_body(self, body: FRect) -> None:
        if (pool := self.game.content.meta.pools.get(self._pool)) is None:
            return
        found = self.stage.recall(("odds", pool.id), partial(prospects, self.game.world, pool))
        groups = {one.rarity: [p for p in found if p.rarity is one.rarity] for one in found}
        inside = Cutter(body)
        self._draw_notes(Cutter(inside.bottom(92, 8)), pool, found)
        heights = [_BAND + 6 + _LINE * ceil_div(len(group), _ACROSS) for group in groups.values()]
        with self._scroller.view(inside.rest, sum(heights) - 10) as top:
            column = Cutter(FRect(body.x, top, body.width, sum(heights)))
            for (rarity, group), height in zip(groups.items(), heights, strict=True):
                self._draw_group(Cutter(column.top(height)), rarity, group)

    def _draw_group(self, inside: Cutter, rarity: Rarity, group: list[Prospect]) -> None:
        kit, livery, band = self.kit, style.LUSTRES[rarity].livery, inside.top(_BAND - 6, 6)
        kit.canvas.plate(band, livery.band)
        words, total = inset(band, 14, 0), exactly(sum(one.odds for one in group))
        kit.canvas.text(kit.say(f"well.rarity.{rarity}"), theme.ON_PICTURE, words, "left")
        kit.canvas.text(total, theme.ON_PICTURE, words, "right")
        for first in range(0, len(group), _ACROSS):
            places = split(inside.top(_LINE - 4, 4), _ACROSS, 6)
            for number, (place, one) in enumerate(zip(places, group[first:], strict=False), first):
                self._draw_prospect(f"prospect.{rarity}.{number}", place, one)

    def _draw_prospect(self, name: str, rect: FRect, prospect: Prospect) -> None:
        kit, inside, item = self.kit, Cutter(inset(rect, 6, 4)), prospect.item
        kit.canvas.plate(rect, theme.GOOD_WELL if prospect.is_favoured else theme.WELL)
        kit.canvas.icon(reward_picture(self.game.content, item), inside.left(46, 6).center, 48)
        words = self.stage.name_of(item) + (f" ×{prospect.amount}" if prospect.amount > 1 else "")
        kit.controls.add(Control(name, rect, tooltip=words))
        line = inside.top(22)
        shown = kit.canvas.elided(words, theme.SMALL_CAPTION, line.width * 1.2)
        kit.canvas.text(shown, theme.SMALL_CAPTION, line, "left")
        if prospect.is_favoured:
            kit.canvas.icon(_FAVOURED, inside.right(26).center, 26)
        kit.canvas.text(exactly(prospect.odds), theme.LABEL, inside.rest, "left")

    def _draw_notes(self, inside: Cutter, pool: WishPoolRow, found: list[Prospect]) -> None:
        kit, say = self.kit, self.kit.say
        if any(one.is_favoured for one in found):
            words = say("well.favoured", times=f"{pool.missing_percent / 100:g}")
            label_row(kit, (Icon(_FAVOURED), words), theme.CAPTION, inside.top(26), 24)
        rule = say("well.resets" if pool.pity_resets else "well.keeps_counting")
        notes = (
            say("well.odds.pity", count=pool.pity, rule=rule),
            say("well.odds.notes"),
        )
        kit.canvas.paragraph("\n".join(notes), theme.ADVICE, inside.rest)
