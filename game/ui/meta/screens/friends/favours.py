"""The tab of the favours: today's offers, beside the levels of all that have been bought."""

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.content.meta.friends import FavourRow
from game.content.meta.perks import Perk
from game.meta.events import FavourBought
from game.meta.favours import BuyFavour, favour_price, favours_today
from game.meta.perks import favour_size
from game.ui.events.parts import draw_pill
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import SPARKLES
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split, stack
from game.ui.kit.motion import Tween, hump
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, header, label_row, rays
from game.ui.meta.parts import command_button, percentage, perk_in_words
from game.ui.meta.screens.friends.style import ALCOVE, GAIN, LIVERY, NAME, SO_FAR
from game.ui.pictures import perk_picture
from game.ui.popups.paying import price_label
from game.ui.stage import Stage

_DONE = {
    Reason.SOLD_OUT: ("icons/tick", "friend.favour.sold"),
    Reason.TOP_LEVEL: ("icons/crown", "friend.favour.top"),
}


class Favours:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self._emblems: dict[Perk, FRect] = {}
        self._entries: dict[Perk, FRect] = {}
        self._swells: dict[Perk, Tween] = {}

    @property
    def affordable(self) -> int:
        plans = (self._stage.preview(BuyFavour(row.id)) for row in self._stage.ask(favours_today))
        return sum(not isinstance(plan, Refusal) for plan in plans)

    def show(self, event: FavourBought) -> None:
        kit, perk = self._kit, event.perk
        kit.sound.play("buy")
        self._swells[perk] = kit.motion.tween(0.3, hump, theme.FLIGHT)
        if (start := self._emblems.get(perk)) and (end := self._entries.get(perk)):
            kit.effects.spray(SPARKLES, start.center, 1.8)
            kit.effects.fly(perk_picture(perk), start.center, end.center, 70)

    def draw(self, rect: FRect) -> None:
        kit, inside, rows = self._kit, Cutter(rect), self._stage.ask(favours_today)
        ledger = inside.right(250, 14)
        for place, row in zip(centred_row(inside.rest, len(rows), 252, 10), rows, strict=True):
            self._draw_offer(place, row)
        if not rows:
            kit.canvas.plate(notice := centred(inside.rest.center, 440, 100), theme.CARD)
            kit.canvas.paragraph(kit.say("friend.favour.none"), theme.LARGE_BODY, inset(notice, 16))
        self._draw_ledger(ledger)

    def _level(self, row: FavourRow) -> int:
        return self._stage.game.state.meta.favours.get(row.id, 0)

    def _draw_offer(self, rect: FRect, row: FavourRow) -> None:
        stage, kit, level = self._stage, self._kit, self._level(row)
        plan = stage.preview(BuyFavour(row.id))
        done = _DONE.get(plan.reason) if isinstance(plan, Refusal) else None
        kit.canvas.plate(rect, theme.SPENT_CARD if done else LIVERY.panel)
        inside = Cutter(inset(rect, 12).move(0, -2))
        ribbon, foot = inside.top(42, 6), inside.bottom(52, 6)
        kit.canvas.plate(ribbon, LIVERY.ribbon)
        kit.canvas.text(kit.say(f"perk.{row.id}"), NAME, inset(ribbon, 10, 0).move(0, -2))
        self._draw_emblem(inside.top(146, 16), row, shines=not isinstance(plan, Refusal))
        now, then = favour_size(row, level), favour_size(row, level + 1)
        sizes = inside.top(38)
        meaning = perk_in_words(stage, row.id, now if done else then)
        kit.canvas.paragraph(meaning, theme.BODY, inside.rest)
        if done:
            kit.canvas.text(percentage(now), GAIN, sizes)
            kit.canvas.plate(foot, theme.GOOD_WELL)
            label_row(kit, (Icon(done[0]), kit.say(done[1])), theme.LABEL, inset(foot, 8, 0), 30)
            return
        before, after = split(sizes, 2, 40)
        kit.canvas.text(percentage(now), SO_FAR, before, "right")
        kit.canvas.icon("icons/arrow", sizes.center, 26)
        kit.canvas.text(percentage(then), GAIN, after, "left")
        price = price_label(stage, favour_price(stage.game.world, row))
        command_button(stage, f"buy.{row.id}", foot, price, BuyFavour(row.id))

    def _draw_emblem(self, rect: FRect, row: FavourRow, *, shines: bool) -> None:
        kit, level = self._kit, self._level(row)
        self._emblems[row.id] = rect
        kit.canvas.plate(rect, ALCOVE)
        if shines:
            with kit.canvas.clipped(inset(rect, 3)):
                rays(kit, rect.center, 240)
        bob = 3 * kit.motion.wave(2, rect.x / 700) * shines
        kit.canvas.icon(perk_picture(row.id), rect.move(0, bob - 4).center, 120)
        count = f"{level} / {row.top_level}" if row.top_level else level
        tag(kit, rect.midbottom, kit.say("friend.favour.level", level=count))

    def _draw_ledger(self, rect: FRect) -> None:
        stage, kit = self._stage, self._kit
        kit.canvas.plate(rect, theme.CARD)
        header(kit, rect, kit.say("friend.favour.yours"))
        inside, rows = Cutter(inset(rect, 12).move(0, -2)), stage.game.content.meta.favours
        inside.top(14)
        wait = stage.time_until(stage.game.state.next_midnight)
        draw_pill(kit, inset(inside.bottom(38), 24, 0), "icons/clock", wait)
        kit.canvas.text(kit.say("friend.favour.next"), theme.SMALL_LABEL, inside.bottom(26, 2))
        for place, row in zip(stack(inside.rest, len(rows), 4, 56), rows.values(), strict=True):
            self._draw_entry(place, row)

    def _draw_entry(self, rect: FRect, row: FavourRow) -> None:
        kit, level, inside = self._kit, self._level(row), Cutter(inset(rect, 8, 4))
        size, swell = favour_size(row, level), self._swells.get(row.id)
        tooltip = perk_in_words(self._stage, row.id, size or row.base)
        kit.controls.add(Control(f"favour.{row.id}", rect, tooltip=tooltip))
        kit.canvas.plate(rect, theme.GOOD_WELL if level else theme.WELL)
        icon = self._entries[row.id] = inside.left(44, 6)
        zoom = 1 + 0.4 * swell.value if swell else 1
        kit.canvas.icon(perk_picture(row.id), icon.center, 44, zoom, 1 if level else 0.55)
        kit.canvas.text(percentage(size), theme.LABEL, inside.right(62), "right")
        name, below = stack(inside.rest, 2, 0)
        kit.canvas.text(kit.say(f"perk.{row.id}"), theme.LABEL, name, "left")
        words = kit.say("friend.favour.level", level=level)
        kit.canvas.text(words, theme.SMALL_CAPTION, below, "left")
