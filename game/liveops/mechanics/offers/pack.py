"""What the offers of packs share, and the simplest: one pack, to be bought once."""

from functools import cached_property
from typing import Any

from game.base.units import Millis
from game.content.liveops.offers import OfferRow, PackRow
from game.core.activities.progress import PacksProgress
from game.core.activities.state import Edition
from game.liveops.live import Live
from game.liveops.pricing import product_by_payments
from game.liveops.terms import Ware


class Packs(Live[PacksProgress]):
    @staticmethod
    def begin(edition: Edition) -> PacksProgress:
        return PacksProgress()

    @property
    def offer(self) -> OfferRow:
        return self.index.offers[self.id]

    @cached_property
    def packs(self) -> dict[str, PackRow]:
        return {row.id: row for row in self.index.packs[self.id]}

    @property
    def is_idle(self) -> bool:
        return not self.wares()

    def ends_at(self, ware: Ware) -> Millis | None:
        return self.run.ends_at

    def pack_at(self, moment: Millis, default: str | None = None) -> PackRow:
        """The pack that the player's payments up to that moment choose."""
        weights = {row.id: row.weight for row in self.packs.values()}
        default = default or self.offer.product or next(iter(self.packs))
        return self.packs[product_by_payments(self.world, self.offer, weights, default, moment)]

    def summary(self) -> dict[str, Any]:
        return {"bought": self.progress.bought}

    def sold(self, item: str) -> None:
        self.progress.bought += 1


class OnePack(Packs):
    @property
    def complete(self) -> bool:
        return self.progress.bought > 0

    def wares(self) -> list[Ware]:
        pack = self.pack_at(self.run.edition.starts_at)
        return [] if self.complete else [Ware(pack.id, "pack", pack.rewards)]
