"""Every kind of pack, with what it holds and the odds."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.base.units import PERCENT, Ppm, ceil_div
from game.content.pieces import CardPackRow
from game.core.activities.state import Status
from game.liveops.mechanics.cards.album import Album
from game.ui.events.screens.album.cards import STAR, card_rect, draw_stars
from game.ui.events.screens.album.page import Binder, Page
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import percent, time_left
from game.ui.kit.layout import Cutter, inset, split, stack
from game.ui.kit.widgets import Icon, bar, header, label_row
from game.ui.pictures import piece_picture

_LINES = 3


def odds_of(album: Album, pack: CardPackRow) -> tuple[dict[int, Ppm], Ppm]:
    """Of one plain draw: by stars, and that it is gold."""
    pool = [card for card in album.cards if pack.gold or not card.gold]
    alike = Counter(card.stars for card in pool)
    weights = {stars: album.rules.star_weights[stars - 1] for stars in sorted(alike)}
    total = sum(weights.values())
    odds = {stars: 100 * PERCENT * weight // total for stars, weight in weights.items()}
    return odds, sum(odds[card.stars] // alike[card.stars] for card in pool if card.gold)


class PacksPage(Page):
    def __init__(self, binder: Binder) -> None:
        super().__init__(binder)
        self._packs = list(self.stage.game.content.card_packs.values())
        self._chosen = 0

    @property
    def pack(self) -> CardPackRow:
        return self._packs[self._chosen]

    def step(self, steps: int) -> None:
        self.choose((self._chosen + steps) % max(1, len(self._packs)))

    def choose(self, index: int) -> None:
        if index < len(self._packs):
            self._chosen = index

    def draw(self, rect: FRect) -> None:
        inside = Cutter(rect)
        self.draw_note(inside.bottom(44, 10), "icons/clock", self._last_call())
        if self._packs:
            self._draw_shelf(inside.left(264, 12))
            self._draw_odds(inside.right(330, 12))
            self._draw_promises(inside.rest)

    def _last_call(self) -> str:
        say, run = self.kit.say, self.album.run
        if run.status is not Status.RUNNING or run.ends_at is None:
            return say("album.packs.ended")
        return say("album.packs.note", time=time_left(say, run.ends_at - self.album.now))

    def _draw_shelf(self, rect: FRect) -> None:
        kit, columns = self.kit, max(2, ceil_div(len(self._packs), _LINES))
        places = (place for line in stack(rect, _LINES, 8) for place in split(line, columns, 8))
        for index, (pack, place) in enumerate(zip(self._packs, places, strict=False)):
            name, choose = f"pack.{pack.id}", partial(self.choose, index)
            kit.controls.add(Control(name, place, choose, self.stage.name_of(pack.id)))
            is_chosen = index == self._chosen
            kit.canvas.plate(place, theme.OWN_CARD if is_chosen else theme.CARD)
            zoom = 1.1 if is_chosen or kit.controls.is_hovered(name) else 1
            side = min(place.size) * 0.78
            kit.canvas.icon(piece_picture(pack.id), place.move(0, -2).center, side, zoom)

    def _draw_promises(self, rect: FRect) -> None:
        kit = self.kit
        kit.canvas.plate(rect, theme.CARD)
        header(kit, rect, self.stage.name_of(self.pack.id))
        inside = Cutter(inset(rect, 20, 20))
        self._draw_fan(inside.top(128, 4))
        promises = list(self._promises())
        for line, (icon, words) in zip(
            stack(inside.rest, len(promises), 0, 44), promises, strict=True
        ):
            parts = Cutter(line)
            kit.canvas.icon(icon, parts.left(34, 10).center, 30)
            kit.canvas.paragraph(words, theme.BODY, parts.rest, "left")

    def _draw_fan(self, rect: FRect) -> None:
        kit, count = self.kit, self.pack.cards
        parts = Cutter(rect)
        kit.canvas.icon(piece_picture(self.pack.id), parts.left(120, 6).center, 120)
        kit.canvas.text(kit.say("album.pack.cards", count=count), theme.LABEL, parts.bottom(26))
        if back := self.binder.easel.back(card_rect(rect.center, 80)):
            pitch = min(34, (parts.rest.width - 70) / count)
            for number in range(count):
                offset = number - (count - 1) / 2
                centre = parts.rest.centerx + offset * pitch, parts.rest.centery + offset**2 * 0.3
                kit.canvas.stamp(back, centre)

    def _promises(self) -> Iterator[tuple[str, str]]:
        say, pack = self.kit.say, self.pack
        if pack.high_card:
            yield STAR, say("album.pack.high", stars=self.album.rules.high_stars)
        yield "icons/crown", say("album.pack.gold" if pack.gold else "album.pack.no_gold")
        if pack.sure_after:
            yield "icons/clover", say("album.pack.sure", count=pack.sure_after)
        if pack.missing_percent:
            yield "icons/clover", say("album.pack.missing", percent=pack.missing_percent)
        yield "icons/hourglass", say("album.pack.stars", count=pack.stars)

    def _draw_odds(self, rect: FRect) -> None:
        kit = self.kit
        odds, gold = self.stage.recall(self.pack, partial(odds_of, self.album, self.pack))
        kit.canvas.plate(rect, theme.CARD)
        header(kit, rect, kit.say("album.odds"))
        inside = Cutter(inset(rect, 18, 16))
        inside.top(12)
        kit.canvas.paragraph(kit.say("album.odds.note"), theme.NOTE, inside.bottom(64))
        *lines, last = stack(inside.rest, len(odds) + 1, 0, 44)
        likeliest = max(odds.values())
        for line, (stars, share) in zip(lines, odds.items(), strict=True):
            draw_stars(kit, self._draw_share(line, share, likeliest).center, stars, 26)
        label = Icon("icons/crown"), kit.say("album.odds.gold")
        label_row(kit, label, theme.CAPTION, self._draw_share(last, gold, likeliest), 26)

    def _draw_share(self, rect: FRect, share: Ppm, likeliest: Ppm) -> FRect:
        """Returns the room for its label."""
        parts = Cutter(rect)
        self.kit.canvas.text(
            percent(share) if share else "0%", theme.LABEL, parts.right(58), "right"
        )
        bar(self.kit, inset(parts.right(106, 8), 0, 12), share / likeliest, fill=theme.GOLD_FILL)
        return parts.rest
