"""The opening of one pack, with its sounds and sparks."""

from collections import deque
from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.content.pieces import CardPackRow
from game.core.state import DuePopup
from game.liveops.mechanics.cards.album import Album
from game.ui.events.screens.album.cards import STAR
from game.ui.events.screens.album.deck import Card, Deck
from game.ui.events.screens.album.easel import Easel
from game.ui.events.screens.album.hand import Drawn, Hand, places_for
from game.ui.events.screens.album.show import Rank, Show, rank_of_card, rank_of_pack
from game.ui.events.screens.album.wrapper import Wrapper
from game.ui.events.style import style_of
from game.ui.kit.effects import CONFETTI, DUST, GLINTS, SPARKLES
from game.ui.kit.kit import Kit
from game.ui.pictures import piece_picture

_STAR_PAUSE = 0.06


class Opening:
    def __init__(self, kit: Kit, album: Album, pack: CardPackRow, due: DuePopup) -> None:
        self._kit, self.album, self._rank = kit, album, rank_of_pack(pack)
        deck, high = Deck(album).cards, album.rules.high_stars
        held = [(deck[key], is_new) for key, is_new in due.cards if key in deck]
        held.sort(key=lambda one: (one[0].row.gold, one[0].row.stars, not one[1]))  # The best last.
        self.cards = [Drawn(card, is_new, rank_of_card(card.row, high)) for card, is_new in held]
        self.show = Show(kit.motion, self._rank, [drawn.rank for drawn in self.cards])
        self.easel = Easel(kit, style_of(album))
        self._hand = Hand(kit, album, self.easel, self.show, self.cards)
        self._wrapper = Wrapper(kit, piece_picture(pack.id), self._rank, self.show)
        self._uncounted = sum(drawn.card.row.stars for drawn in self.cards if not drawn.is_new)
        self._cues = deque[tuple[float, Callable[[FRect, Vector2], None]]]()
        self._cues.append((self.show.tear.start, self._tear))
        for index, turn in enumerate(self.show.turns):
            self._cues.append((turn.flip.start, self._flip))
            self._cues.append((turn.flip.end, partial(self._greet, index)))
        self._cues.append((self.show.length, self._finish))

    @property
    def stars(self) -> int:
        """Less those that are still on their way to the counter."""
        return max(0, self.album.state.activities.stars - self._uncounted)

    @property
    def completed(self) -> list[Card]:
        """A card of each set that this pack has filled."""
        new = {drawn.card.row.set: drawn.card for drawn in self.cards if drawn.is_new}
        return [card for number, card in new.items() if number in self.album.progress.sets]

    def update(self, table: FRect, purse: Vector2) -> None:
        self.easel.work()
        self.show.advance()
        while self._cues and self.show.has_reached(self._cues[0][0]):
            self._cues.popleft()[1](table, purse)

    def draw(self, table: FRect) -> None:
        self._hand.draw(table)
        self._wrapper.draw(Vector2(table.center))

    def _tear(self, table: FRect, _purse: Vector2) -> None:
        effects = self._kit.effects
        self._kit.sound.play("pack_tear")
        effects.spray(DUST, table.center, 1.6)
        effects.spray(SPARKLES, table.center, 1.5 + 0.4 * self._rank)
        for _ in range(Rank.FINE, self._rank):
            effects.spray(CONFETTI, table.center, 1.3)

    def _flip(self, _table: FRect, _purse: Vector2) -> None:
        self._kit.sound.play("card_flip")

    def _greet(self, index: int, table: FRect, purse: Vector2) -> None:
        kit, (card, is_new, rank) = self._kit, self.cards[index]
        place = places_for(len(self.cards), table)[index]
        centre = place.center
        if rank >= Rank.RARE:
            kit.sound.play("card_rare")
            kit.effects.spray(CONFETTI, place.midtop, 0.5 + 0.25 * rank)
        if is_new or rank:
            kit.effects.spray(SPARKLES if rank else GLINTS, centre, 1.8)
        for star in range(0 if is_new else card.row.stars):
            kit.effects.fly(
                STAR, centre, purse, 44, delay=star * _STAR_PAUSE, on_landing=self._count
            )

    def _count(self) -> None:
        self._uncounted -= 1
        self._kit.sound.play("points")

    def _finish(self, table: FRect, _purse: Vector2) -> None:
        if self.completed:
            self._kit.sound.play("victory")
            self._kit.effects.spray(CONFETTI, table.midbottom, 1.3)
