"""The published odds of one pool, as they stand for this player: a shelf of cards a rarity."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.base.units import PERCENT, Ppm, ceil_div
from game.content.meta.well import Rarity, WishPoolRow
from game.meta.wish_odds import Prospect, prospects
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, centred_row, in_rows, inset, split
from game.ui.kit.widgets import Scroller
from game.ui.meta.rooms import Room
from game.ui.meta.screens.well import style
from game.ui.pictures import reward_picture
from game.ui.popups.scenic import ScenicPopup
from game.ui.scene import Scene
from game.ui.stage import Stage

_ACROSS, _LINE, _GAP = 10, 162, 8
_CARD = (81, 108)
_FAVOURED = "icons/clover"
_SHELF = theme.Plate("#140c3cb0", "#2c1c70c8", 18, "#b4a0ff70", 1.5)
_NAME = theme.Type(14, theme.WHITE, heading=False)
_NOTE = replace(theme.ADVICE, size=16)
_TOTAL = theme.Type(40, theme.WHITE, outline=theme.NIGHT)


def exactly(odds: Ppm) -> str:
    return f"{odds / PERCENT:g}%"


class OddsPopup(ScenicPopup):
    scene = Room.WELL.picture("scene")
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
        inside = Cutter(inset(self.scene_rect, 18, 16))
        inside.top(28)
        self._draw_notes(inside.bottom(104, 12), pool, found)
        heights = [_LINE * ceil_div(len(group), _ACROSS) for group in groups.values()]
        whole = sum(heights) + _GAP * (len(heights) - 1)
        with self._scroller.view(inside.rest, whole) as top:
            column = Cutter(FRect(inside.rest.x, top, inside.rest.width, whole))
            for (rarity, group), height in zip(groups.items(), heights, strict=True):
                self._draw_shelf(column.top(height, _GAP), rarity, group)

    def _draw_shelf(self, rect: FRect, rarity: Rarity, group: list[Prospect]) -> None:
        inside = Cutter(rect)
        self.kit.canvas.plate(rect, _SHELF)
        self._draw_plaque(inside.left(140, 8), rarity, sum(one.odds for one in group))
        inside.right(6)
        for line in in_rows(list(enumerate(group)), _ACROSS):
            places = centred_row(inside.top(_LINE), len(line), 132, 2)
            for place, (number, one) in zip(places, line, strict=True):
                self._draw_prospect(f"prospect.{rarity}.{number}", place, one)

    def _draw_plaque(self, rect: FRect, rarity: Rarity, odds: Ppm) -> None:
        """With as many stars as its cards have."""
        canvas, lustre = self.kit.canvas, style.LUSTRES[rarity]
        canvas.plate(rect, lustre.livery.ribbon)
        lines = Cutter(centred(rect.center, rect.width - 20, 118).move(0, -3))
        for star in centred_row(lines.top(34), lustre.stars, 34, 0):
            canvas.icon("icons/star", star.center, 34)
        canvas.text(self.kit.say(f"well.rarity.{rarity}"), theme.ON_PICTURE, lines.top(34))
        canvas.text(exactly(odds), _TOTAL, lines.rest)

    def _draw_prospect(self, name: str, rect: FRect, prospect: Prospect) -> None:
        canvas, item, amount = self.kit.canvas, prospect.item, prospect.amount
        card, words = centred((rect.centerx, rect.y + 64), *_CARD), self.stage.name_of(item)
        self.kit.controls.add(Control(name, card, tooltip=self.stage.describe({item: amount})))
        canvas.picture(Room.WELL.picture(f"card_{prospect.rarity}"), card)
        canvas.icon(reward_picture(self.game.content, item), card.move(0, -13).center, 64)
        face = Cutter(inset(card, 6))
        canvas.text(exactly(prospect.odds), theme.CAPTION, face.bottom(19, 4))
        if amount > 1:
            canvas.text(f"×{abbreviated(amount)}", theme.AMOUNT, face.bottom(20), "right")
        if prospect.is_favoured:
            canvas.icon(_FAVOURED, card.move(8, 8).topleft, 30)
        canvas.paragraph(words, _NAME, centred((card.centerx, card.bottom + 21), card.width, 40))

    def _draw_notes(self, rect: FRect, pool: WishPoolRow, found: list[Prospect]) -> None:
        say, canvas = self.kit.say, self.kit.canvas
        rule = say("well.resets" if pool.pity_resets else "well.keeps_counting")
        notes = {
            "icons/crown": say("well.odds.pity", count=pool.pity, rule=rule),
            "icons/info": say("well.odds.notes"),
        }
        if any(one.is_favoured for one in found):
            notes[_FAVOURED] = say("well.favoured", times=f"{pool.missing_percent / 100:g}")
        for place, (icon, words) in zip(split(rect, len(notes), 10), notes.items(), strict=True):
            canvas.plate(place, style.LIVERY.panel)
            inside = Cutter(inset(place, 14, 7).move(0, -2))
            canvas.icon(icon, inside.left(48, 12).center, 48)
            canvas.paragraph(words, _NOTE, inside.rest, "left")
