"""The garments, on a shelf for each set, with the steps of the set's bonus."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.base.rows import grouped
from game.content.meta.perks import OutfitSetRow
from game.content.player import GARMENTS, LookKind, LookRow
from game.meta.perks import bonus_steps, set_bonus
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, in_rows, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.meta.parts import percentage, perk_in_words
from game.ui.meta.screens.wardrobe.doll import draw_doll, draw_total
from game.ui.meta.screens.wardrobe.rack import Rack, Shelf
from game.ui.pictures import look_picture, perk_picture

_HEAD_TO_HAND = (LookKind.HAT, LookKind.SCARF, LookKind.COAT, LookKind.CHARM)
_WELLS = theme.GOOD_WELL, theme.WELL, theme.SHUT_WELL
_NO_SET = ""
_STEP = replace(theme.SMALL_LABEL, size=12)
_GREEN, _CREAM = (
    replace(one, label=replace(one.label, size=16)) for one in (theme.GREEN, theme.CREAM)
)


class OutfitRack(Rack):
    name, kinds = "outfits", GARMENTS
    shows_names = False

    def shelves(self) -> list[Shelf]:
        """A set with several garments for one slot takes more than one shelf."""
        sets = grouped(self.looks, self._set_of)
        return [
            shelf
            for name in (_NO_SET, *self.stage.game.content.meta.outfit_sets)
            for shelf in in_rows(sorted(sets.get(name, ()), key=_slot), len(GARMENTS))
        ]

    def draw_showcase(self, rect: FRect, foot: FRect) -> None:
        draw_doll(self.fitting, rect)
        draw_total(self.fitting, foot)

    def draw_shelf(self, rect: FRect, shelf: Shelf) -> None:
        kit, name = self.kit, self._set_of(shelf[0])
        complete = all(map(self.fitting.wears, shelf))
        kit.canvas.plate(rect, theme.READY_CARD if complete else theme.CARD)
        inside = Cutter(inset(rect, 8, 7).move(0, -2))
        words = Cutter(inside.right(212, 8))
        for place, look in zip(split(inside.rest, len(GARMENTS), 4), shelf, strict=False):
            self.draw_choice(place, look, _WELLS, self._draw_garment)
        top = Cutter(words.top(36, 3))
        whole = [look for look in self.looks if self._set_of(look) == name]
        if shelf[0] is min(whole, key=_slot):
            self._draw_button(top.right(100, 4), whole, name)
        title = kit.say(f"wardrobe.set.{name}" if name else "wardrobe.everyday")
        kit.canvas.text(title, theme.LABEL, top.rest, "left")
        if name:
            self._draw_steps(words.rest, self.stage.game.content.meta.outfit_sets[name], whole)
        else:
            kit.canvas.paragraph(kit.say("wardrobe.everyday.note"), theme.NOTE, words.rest, "left")

    def _set_of(self, look: LookRow) -> str:
        row = self.stage.game.content.meta.outfits.get(look.id)
        return row.set if row else _NO_SET

    def _draw_garment(self, rect: FRect, look: LookRow) -> None:
        row = self.stage.game.content.meta.outfits.get(look.id)
        centre = rect.move(0, -6 if row else 0).center
        alpha = 1 if self.fitting.owns(look) else 0.75
        self.kit.canvas.icon(look_picture(look.id), centre, rect.width - 4, alpha=alpha)
        if row:
            label = Icon(perk_picture(row.perk)), percentage(row.per_mille)
            tag(self.kit, (rect.centerx, rect.bottom - 11), label)

    def _draw_button(self, rect: FRect, whole: Shelf, name: str) -> None:
        """It wears what the player has of the set, and after that offers to try on the rest."""
        kit, fitting, control = self.kit, self.fitting, f"set.{name}"
        suit = {look.kind: look for look in sorted(whole, key=self._nearness)}.values()
        if waiting := [look for look in suit if fitting.can_wear(look)]:
            wear, label = partial(fitting.wear, *waiting), kit.say("wardrobe.wear_set")
            button(kit, control, rect, label, wear, _GREEN if name else _CREAM)
        elif all(map(fitting.wears, suit)):
            label_row(kit, (Icon("icons/tick"), kit.say("wardrobe.worn")), theme.CAPTION, rect)
        else:
            try_on = partial(fitting.try_on, *suit)
            button(kit, control, rect, kit.say("wardrobe.try"), try_on, _CREAM)

    def _nearness(self, look: LookRow) -> int:
        return self.fitting.owns(look) + self.fitting.wears(look)

    def _draw_steps(self, rect: FRect, row: OutfitSetRow, whole: Shelf) -> None:
        """The step in force is green, and the one that the doll would reach is gold."""
        kit, inside = self.kit, Cutter(rect)
        in_force = set_bonus(row, sum(map(self.fitting.wears, whole)))
        on_doll = set_bonus(row, sum(self.fitting.shown(look.kind) is look for look in whole))
        steps = bonus_steps(row)
        if not steps:
            return
        emblem = inside.left(30, 3)
        kit.canvas.icon(perk_picture(row.perk), emblem.center, 32)
        kit.controls.add(Control(f"bonus.{row.id}", emblem, tooltip=kit.say(f"perk.{row.perk}")))
        for place, (size, count) in zip(
            split(inside.rest, len(steps), 3), steps.items(), strict=True
        ):
            perk = perk_in_words(self.stage, row.perk, size)
            tooltip = kit.say("wardrobe.step.means", count=count, perk=perk)
            kit.controls.add(Control(f"step.{row.id}.{count}", place, tooltip=tooltip))
            wells = {on_doll: theme.MARKED_WELL, in_force: theme.GOOD_WELL}
            kit.canvas.plate(place, wells.get(size, theme.WELL))
            line = centred(place.center, place.width - 4, 16)
            kit.canvas.text(kit.say("wardrobe.step", count=count), _STEP, line.move(0, -9))
            kit.canvas.text(f"+{percentage(size)}", theme.CAPTION, line.move(0, 7))


def _slot(look: LookRow) -> int:
    return _HEAD_TO_HAND.index(look.kind)
