"""The cards of an opened pack, as they fan out, flip and are told apart."""

from math import cos, pi
from typing import NamedTuple

from pygame import FRect, Vector2

from game.base.units import ceil_div
from game.liveops.mechanics.cards.album import Album
from game.ui.events.screens.album import look
from game.ui.events.screens.album.cards import STAR, card_rect, draw_card, draw_edge_on, draw_turned
from game.ui.events.screens.album.composition import HALO
from game.ui.events.screens.album.deck import Card, count_owned
from game.ui.events.screens.album.easel import Easel
from game.ui.events.screens.album.show import Rank, Show, Turn
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, centred_row, inset, stack
from game.ui.kit.motion import ease_out, hump, overshoot, wobble
from game.ui.kit.widgets import Icon, bar, label_row, rays

_MOST_IN_A_LINE = 6
_WIDEST_CARD = 222
_VERDICT_HEIGHT = 62


class Drawn(NamedTuple):
    card: Card
    is_new: bool
    rank: Rank


def places_for(count: int, rect: FRect) -> list[FRect]:
    """Each has room beneath it for its verdict."""
    lines = stack(rect, max(1, ceil_div(count, _MOST_IN_A_LINE)), 14)
    in_a_line, places = ceil_div(count, len(lines)), list[FRect]()
    for line in lines:
        for column in centred_row(line, min(in_a_line, count - len(places)), _WIDEST_CARD, 18):
            height = min(column.width / look.CARD_SHAPE, column.height - _VERDICT_HEIGHT)
            places.append(card_rect(column.move(0, -_VERDICT_HEIGHT / 2).center, height))
    return places


class Hand:
    def __init__(
        self, kit: Kit, album: Album, easel: Easel, show: Show, cards: list[Drawn]
    ) -> None:
        self._kit, self._album, self._easel, self._show = kit, album, easel, show
        self._cards = cards

    def draw(self, rect: FRect) -> None:
        dealt = list(
            zip(self._cards, self._show.turns, places_for(len(self._cards), rect), strict=True)
        )
        for drawn, turn, place in dealt:
            self._easel.back(place)
            self._easel.face(drawn.card, place)  # So that it is painted by the time it is turned.
            self._draw_aura(drawn, turn, place)
        for drawn, turn, place in dealt:
            if self._show.progress(turn.flip) == 1:
                draw_card(self._kit, self._easel, drawn.card, place)
                self._draw_verdict(drawn, place, self._show.progress(turn.verdict))
            elif self._show.has_reached(turn.flip.start):
                self._draw_flip(drawn, place, self._show.progress(turn.flip))
            elif self._show.has_reached(turn.deal.start):
                self._draw_back(turn, place, Vector2(rect.center))

    def _draw_aura(self, drawn: Drawn, turn: Turn, place: FRect) -> None:
        spent = 0 if drawn.is_new else self._show.progress(turn.verdict)
        rank, glow = drawn.rank, self._show.progress(turn.suspense) - spent
        if rank >= Rank.RARE and glow > 0:
            rays(self._kit, place.center, look.AURA, glow)
        elif rank is Rank.FINE and glow > 0:
            self._kit.canvas.icon(HALO, place.center, 120, place.height / 75, glow)

    def _draw_back(self, turn: Turn, place: FRect, source: Vector2) -> None:
        if back := self._easel.back(place):
            out = ease_out(self._show.progress(turn.deal))
            centre = source.lerp(place.center, out) - (0, 70 * hump(out))
            lean = (source.x - place.centerx) / 14 * hump(out)
            tremble = 5 * wobble(1 - self._show.progress(turn.suspense))
            draw_turned(self._kit, back, centre, lean + tremble, 0.4 + 0.6 * out)

    def _draw_flip(self, drawn: Drawn, place: FRect, progress: float) -> None:
        face = self._easel.face(drawn.card, place) if progress > 1 / 2 else None
        if side := face or self._easel.back(place):
            zoom = 1 + (0.08 + 0.08 * drawn.rank) * hump(progress)
            draw_edge_on(self._kit, side, place.center, abs(cos(pi * progress)), zoom)

    def _draw_verdict(self, drawn: Drawn, place: FRect, progress: float) -> None:
        kit = self._kit
        below = centred(place.midbottom, max(place.width, 160), _VERDICT_HEIGHT - 10)
        below.top = place.bottom + 8
        if not drawn.is_new:
            kit.canvas.plate(inset(place, 2), look.SPARE_VEIL, progress)
            tag = centred(below.center, 104, 40)
            with kit.canvas.group(tag, overshoot(progress) if progress < 1 else 1):
                kit.canvas.plate(tag, look.SPARE_TAG)
                label_row(kit, (Icon(STAR), f"+{drawn.card.row.stars}"), theme.FLOATING, tag, 30)
            return
        tag = centred((place.left + 24, place.top + place.height * 0.16), 68, 30)
        with kit.canvas.group(tag.inflate(8, 8), overshoot(progress) if progress < 1 else 1):
            kit.canvas.plate(tag, look.NEW_TAG)
            kit.canvas.text(kit.say("album.new"), look.NEW, inset(tag, 5, 0))
        self._draw_set(drawn.card, Cutter(below), progress)

    def _draw_set(self, card: Card, lines: Cutter, progress: float) -> None:
        kit, number = self._kit, card.row.set
        have, need = count_owned(self._album, number), len(self._album.cards_by_set[number])
        kit.canvas.text(kit.say(card.set_title), theme.AMOUNT, lines.top(24, 2))
        track, is_full = inset(lines.top(24), 14, 0), have == need
        fill = theme.GOLD_FILL if is_full else theme.GREEN_FILL
        bar(kit, track, (have - 1 + progress) / need, f"{have} / {need}", fill)
        if is_full:
            kit.canvas.icon("icons/tick", track.midright, 34, overshoot(progress))
