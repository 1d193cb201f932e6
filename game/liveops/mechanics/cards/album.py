"""Packs fill an album. Duplicates turn into stars, and stars buy more packs."""

from functools import cached_property
from typing import Any

from game.base.rows import grouped
from game.content.economy import Rewards
from game.content.flows import PopupKind
from game.content.liveops.cards import AlbumRow, CardRow, CardSetRow, StarChestRow
from game.core.activities.pieces import PackUnsealed
from game.core.activities.progress import AlbumProgress
from game.core.activities.state import Edition
from game.core.board.state import Piece
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.state import DuePopup
from game.liveops.events import PackCashed, PackOpened, StarChestOpened
from game.liveops.live import Live
from game.liveops.mechanics.cards.dealer import Dealer
from game.liveops.run_context import GRAND_PRIZE
from game.liveops.sweeping import sweep
from game.liveops.terms import Gauge

WELCOME = "welcome"


def set_key(row: CardSetRow) -> str:
    return f"set.{row.set}"


class Album(Live[AlbumProgress]):
    watches = (PackUnsealed,)

    @staticmethod
    def begin(edition: Edition) -> AlbumProgress:
        return AlbumProgress()

    @property
    def rules(self) -> AlbumRow:
        return self.index.albums[self.id]

    @property
    def sets(self) -> list[CardSetRow]:
        return self.index.card_sets[self.id]

    @property
    def cards(self) -> list[CardRow]:
        return self.index.cards[self.id]

    @cached_property
    def cards_by_set(self) -> dict[int, list[CardRow]]:
        return grouped(self.cards, lambda card: card.set)

    @property
    def gauge(self) -> Gauge:
        return Gauge(len(self.progress.cards), len(self.cards))

    @property
    def completion(self) -> Gauge:
        return Gauge(len(self.cards), len(self.cards)) if self.progress.albums else self.gauge

    @property
    def album_prize(self) -> Rewards:
        """The prize for filling the album at hand, with its badge."""
        season = self.index.seasons.get(self.run.edition.theme)
        number = self.progress.albums - self.progress.full
        badges = season.badges[number : number + 1] if season else ()
        return self.row.grand_prize | dict.fromkeys(badges, 1)

    @property
    def awaits_a_visit(self) -> bool:
        return not self.progress.welcomed

    @property
    def pays_for_a_visit(self) -> bool:
        return self.awaits_a_visit and bool(self.rules.welcome)

    def owns(self, card: CardRow) -> bool:
        return card.key in self.progress.cards

    def summary(self) -> dict[str, Any]:
        progress = self.progress
        return {
            "cards": len(progress.cards),
            "sets": sorted(progress.sets),
            "albums": progress.albums,
            "stars": self.state.activities.stars,
            "dry_packs": dict(progress.dry_packs),
        }

    def score(self, points: int) -> None:
        self.state.activities.stars += points

    def visit(self) -> None:
        if self.awaits_a_visit:
            self.enter()
            self.progress.welcomed = True
            self.award(WELCOME, self.rules.welcome)

    def notice(self, event: PackUnsealed) -> None:
        if event.activity != self.id:
            return
        self.visit()
        progress, pack = self.progress, self.world.content.card_packs[event.piece]
        dry = progress.dry_packs.pop(pack.id, 0)
        hand = Dealer(self.state.chance, self.rules, self.cards, progress.cards, pack, dry).deal()
        faces = tuple((card.key, self._keep(card)) for card in hand)
        stars = sum(card.stars for card, (_, is_new) in zip(hand, faces, strict=True) if not is_new)
        self.score(stars)
        if not any(is_new for _, is_new in faces):
            progress.dry_packs[pack.id] = dry + 1
        self.world.emit(PackOpened(self.id, pack.id, faces, stars))
        self.state.popups.append(DuePopup(PopupKind.CARDS, pack.id, cards=faces))
        self._award_what_is_full()

    def open_chest(self, chest: StarChestRow) -> None:
        self.visit()
        self.score(-chest.stars)
        self.world.emit(
            StarChestOpened(self.id, chest.chest, chest.stars, tuple(chest.rewards.items()))
        )
        grant(self.world, chest.rewards, Cause.ACTIVITY, self.run.edition.theme)

    def note_claim(self) -> None:
        """A full album makes way for a new one."""
        progress = self.progress
        if progress.full and not self.is_unclaimed(GRAND_PRIZE):
            progress.cards, progress.sets, progress.full = [], [], False

    def set_up(self) -> None:
        """A designer may have taken cards out."""
        known = {card.key for card in self.cards}
        self.progress.cards = [key for key in self.progress.cards if key in known]
        self._award_what_is_full()

    def clear_away(self) -> None:
        self.state.popups = [due for due in self.state.popups if due.kind is not PopupKind.CARDS]

    def close(self) -> None:
        if self.run.entered:
            sweep(self.world, self.world.content.card_packs, self._cash)

    def _cash(self, pack: Piece, place: str) -> None:
        stars = self.world.content.card_packs[pack.id].stars * pack.is_free
        self.world.emit(PackCashed(self.id, pack.id, place, stars))
        self.score(stars)

    def _keep(self, card: CardRow) -> bool:
        """True if it is new."""
        if is_new := not self.owns(card):
            self.progress.cards.append(card.key)
        return is_new

    def _award_what_is_full(self) -> None:
        progress = self.progress
        for row in self.sets:
            if row.set not in progress.sets and all(map(self.owns, self.cards_by_set[row.set])):
                progress.sets.append(row.set)
                self.award(set_key(row), row.rewards)
        if len(progress.cards) == len(self.cards) and not progress.full:
            self.award(GRAND_PRIZE, self.album_prize)
            progress.albums, progress.full = progress.albums + 1, True
        self.note_claim()  # It may have no prize to wait for.
