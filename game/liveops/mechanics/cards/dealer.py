"""Draws the cards of one pack, with every weighting and pity rule."""

from collections import Counter
from collections.abc import Collection

from game.base.chance import Chance, Odds
from game.base.rows import nth_or_last
from game.content.liveops.cards import AlbumRow, CardRow
from game.content.pieces import CardPackRow

_STREAM = "cards"


class Dealer:
    def __init__(
        self,
        chance: Chance,
        album: AlbumRow,
        cards: list[CardRow],
        owned: Collection[str],
        pack: CardPackRow,
        dry_packs: int,
    ) -> None:
        self._chance, self._album, self._pack, self._dry_packs = chance, album, pack, dry_packs
        self._cards, self._owned = cards, set(owned)
        self._pool = [card for card in cards if pack.gold or not card.gold]
        self._hand: list[CardRow] = []

    def deal(self) -> list[CardRow]:
        pack, hand = self._pack, self._hand
        only_missing = (
            pack.missing_percent and self._chance.below(_STREAM, 100) < pack.missing_percent
        )
        for _ in range(pack.cards):
            hand.append(self._draw((only_missing and self._missing(self._pool)) or self._pool))
        owes_a_new_card = pack.sure_after is not None and self._dry_packs >= pack.sure_after
        if owes_a_new_card and self._owned.issuperset(card.key for card in hand):
            self._replace(self._missing(self._pool))
        if pack.high_card and all(card.stars < self._album.high_stars for card in hand):
            high = [card for card in self._pool if card.stars >= self._album.high_stars]
            self._replace((only_missing and self._missing(high)) or high)
        return hand

    def weights_of(self, cards: list[CardRow]) -> dict[str, int]:
        """By key, among cards of one rarity. Each is a product of two percentages."""
        missing = self._missing(self._cards)
        lacking = Counter(card.set for card in missing)
        pities = self._pack.pity_percents or (100,)
        pity = nth_or_last(pities, self._dry_packs)
        weights = {card.key: 100 * 100 for card in cards}
        for card in missing:
            if card.key in weights:
                last = self._album.last_card_percent if lacking[card.set] == 1 else 100
                weights[card.key] = max(1, pity * last)
        return weights

    def _missing(self, cards: list[CardRow]) -> list[CardRow]:
        held = self._owned.union(card.key for card in self._hand)
        return [card for card in cards if card.key not in held]

    def _draw(self, cards: list[CardRow]) -> CardRow:
        """The rarity first, and then a card of it."""
        rarities = sorted({card.stars for card in cards})
        weights = {stars: self._album.star_weights[stars - 1] for stars in rarities}
        stars = self._chance.weighted(_STREAM, Odds(weights))
        alike = {card.key: card for card in cards if card.stars == stars}
        return alike[self._chance.weighted(_STREAM, Odds(self.weights_of(list(alike.values()))))]

    def _replace(self, cards: list[CardRow]) -> None:
        """One of these takes the place of the humblest duplicate, or else of the humblest card."""
        if not cards:
            return
        hand = self._hand

        def dearness(index: int) -> tuple[bool, int]:
            card = hand[index]
            return card.key not in self._owned and card not in hand[:index], card.stars

        del hand[min(range(len(hand)), key=dearness)]
        hand.append(self._draw(cards))
