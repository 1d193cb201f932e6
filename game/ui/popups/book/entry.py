"""The right page: one piece, where it comes from, and the odds of what it gives."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from pygame import FRect

from game.base.units import ceil_div
from game.content.sources import Source, Way, sources_of
from game.core.board.state import Charge
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split
from game.ui.kit.ornaments import picture_or_silhouette
from game.ui.kit.widgets import Icon, Label, label_row, rays
from game.ui.pictures import BUBBLE, piece_picture
from game.ui.popups.book.yields import Chance, Yield, yield_of
from game.ui.stage import Stage

_WAY_ICONS = {
    Way.SHOP: "icons/shop",
    Way.LEVEL: "icons/star",
    Way.BUILD: "icons/hammer",
    Way.EVENT: "icons/bunting",
    Way.BUBBLE: BUBBLE,
}
_PORTRAIT = 120
_HEADING = 32
_SOURCE_HEIGHT = 54
_NEXT_HEIGHT = 88
_CHANCE_HEIGHT = 76
_CHANCE_COLUMNS = 7


@dataclass(frozen=True)
class Entry:
    stage: Stage
    piece: str
    charge: Charge | None
    is_known: Callable[[str], bool]
    on_choose: Callable[[str], None]

    def draw(self, rect: FRect) -> None:
        page = Cutter(rect)
        self._draw_heading(Cutter(page.top(_PORTRAIT + 16, 4)))
        for gives in yield_of(self.stage, self.piece, self.charge):
            self._draw_yield(page, gives)
        higher = self.stage.game.content.merges_into.get(self.piece)
        if higher and page.rest.height >= 2 * _HEADING + _NEXT_HEIGHT + _SOURCE_HEIGHT + 4:
            self._draw_next(page, higher)
        self._draw_sources(page)

    def _name(self, piece: str) -> str:
        known = self.is_known(piece)
        return self.stage.name_of(piece) if known else self.stage.kit.say("chain.unknown")

    def _draw_heading(self, strip: Cutter) -> None:
        kit, content = self.stage.kit, self.stage.game.content
        row, known = content.pieces[self.piece], self.is_known(self.piece)
        well = strip.left(strip.rest.height, 18)
        kit.canvas.plate(well, theme.MARKED_WELL if known else theme.WELL)
        if known:
            rays(kit, well.center, well.width)
        picture_or_silhouette(kit, piece_picture(self.piece), well.center, _PORTRAIT, known)
        strip.top(8)
        kit.canvas.text(self._name(self.piece), theme.PAGE_TITLE, strip.top(40), "left")
        kind, top = kit.say(f"chain.{row.chain}"), len(content.chain_of(row.id))
        if top > 1:
            kind += " · " + kit.say("info.level", level=row.level, top=top)
        kit.canvas.text(kind, theme.BODY, strip.top(30, 6), "left")
        price = 0 if content.tables.orders.tier_rewards else row.price  # Then it has no one price.
        facts = [
            ("icons/coin", "book.pays", price),
            ("icons/energy", "book.takes", row.equiv_energy),
        ]
        for place, (icon, key, amount) in zip(split(strip.top(40), 2, 8), facts, strict=True):
            if amount:
                kit.canvas.plate(place, theme.WELL)
                label: Label = [kit.say(key), Icon(icon), str(amount)]
                label_row(kit, label, theme.CAPTION, inset(place, 6, 0), 24)

    def _draw_yield(self, page: Cutter, gives: Yield) -> None:
        canvas, strip = self.stage.kit.canvas, Cutter(page.top(_HEADING))
        if gives.icon:
            canvas.icon(gives.icon, strip.left(26, 6).center, 26)
        canvas.text(gives.heading, theme.LABEL, strip.rest, "left")
        if gives.note:
            canvas.paragraph(gives.note, theme.NOTE, page.top(40, 2), "left")
        # Room is kept for one source. A designer's very long pool is cut short.
        fitting = int((page.rest.height - _HEADING - _SOURCE_HEIGHT) // _CHANCE_HEIGHT)
        rows = min(fitting, ceil_div(len(gives.chances), _CHANCE_COLUMNS))
        places = [
            p
            for _ in range(rows)
            for p in split(page.top(_CHANCE_HEIGHT - 4, 4), _CHANCE_COLUMNS, 4)
        ]
        for place, chance in zip(places, gives.chances, strict=False):
            self._draw_chance(place, chance, f"{gives.heading}.{chance.piece}")

    def _draw_chance(self, place: FRect, chance: Chance, name: str) -> None:
        kit, inside = self.stage.kit, Cutter(inset(place, 2))
        choose, title = partial(self.on_choose, chance.piece), self.stage.name_of(chance.piece)
        kit.controls.add(Control(name, place, choose, title))
        kit.canvas.plate(place, theme.WELL)
        kit.canvas.text(chance.odds, theme.CAPTION, inside.bottom(20))
        # Shown even if undiscovered, as odds mean nothing without their prize.
        kit.canvas.icon(piece_picture(chance.piece), inside.rest.center, 48)

    def _draw_next(self, page: Cutter, higher: str) -> None:
        kit, rect = self.stage.kit, page.bottom(_NEXT_HEIGHT)
        kit.canvas.text(kit.say("info.merges"), theme.LABEL, page.bottom(_HEADING, 4), "left")
        kit.controls.add(Control("next", rect, partial(self.on_choose, higher), self._name(higher)))
        kit.canvas.plate(rect, theme.WELL)
        first, second, arrow, result = centred_row(rect, 4, _NEXT_HEIGHT, 0)
        for place, piece in ((first, self.piece), (second, self.piece), (result, higher)):
            size = _NEXT_HEIGHT - 10
            picture_or_silhouette(
                kit, piece_picture(piece), place.center, size, self.is_known(piece)
            )
        kit.canvas.icon("icons/arrow", arrow.center, 44)

    def _draw_sources(self, page: Cutter) -> None:
        kit = self.stage.kit
        kit.canvas.text(kit.say("book.sources"), theme.LABEL, page.top(_HEADING), "left")
        room = int(page.rest.height // _SOURCE_HEIGHT)
        sources = list(islice(sources_of(self.stage.game.content, self.piece), max(1, room)))
        for source in sources:
            self._draw_source(page.top(_SOURCE_HEIGHT - 4, 4), source)
        if not sources:
            kit.canvas.paragraph(kit.say("book.no_source"), theme.BODY, page.top(30), "left")

    def _draw_source(self, rect: FRect, source: Source) -> None:
        kit, inside = self.stage.kit, Cutter(inset(rect, 8, 2))
        kit.canvas.plate(rect, theme.WELL)
        place = centred(inside.left(46, 10).center, 44)
        if source.piece:
            name = f"source.{source.way}.{source.piece}"
            kit.controls.add(Control(name, rect, partial(self.on_choose, source.piece)))
        picture = piece_picture(source.piece) if source.piece else _WAY_ICONS[source.way]
        # Generators and chests are named even so, or the page could not say where to look.
        hidden = source.way is Way.MERGE and not self.is_known(source.piece)
        picture_or_silhouette(kit, picture, place.center, place.width, not hidden)
        name = self.stage.name_of(source.piece) if source.piece else ""
        text = kit.say("source.merge_unknown" if hidden else f"source.{source.way}", name=name)
        kit.canvas.paragraph(text, theme.BODY, inside.rest, "left")
