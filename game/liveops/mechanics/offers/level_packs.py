"""Each new level queues a pack, whose time starts when it is first shown."""

from typing import Any

from game.base.rows import for_level
from game.base.units import SECOND, Millis
from game.core.activities.progress import LevelPack
from game.core.story.events import LevelReached
from game.liveops.events import OfferShown
from game.liveops.mechanics.offers.pack import Packs
from game.liveops.terms import Ware


def _item(pack: LevelPack) -> str:
    return f"level.{pack.level}"


class LevelPacks(Packs):
    watches = (LevelReached,)

    @property
    def on_sale(self) -> list[LevelPack]:
        """The highest level first."""
        return self.progress.packs[: self.offer.most_at_once][::-1]

    @property
    def deadline(self) -> Millis | None:
        return min((pack.ends_at for pack in self.progress.packs if pack.ends_at), default=None)

    @property
    def has_news(self) -> bool:
        return not all(pack.ends_at for pack in self.on_sale)

    def pack_of(self, item: str) -> LevelPack | None:
        return next((pack for pack in self.progress.packs if _item(pack) == item), None)

    def ends_at(self, ware: Ware) -> Millis | None:
        pack = self.pack_of(ware.item)
        return pack.ends_at if pack else None

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"waiting": len(self.progress.packs) - len(self.on_sale)}

    def wares(self) -> list[Ware]:
        return [Ware(p.product, _item(p), self.packs[p.product].rewards) for p in self.on_sale]

    def introduce(self, *, seen: bool) -> None:
        super().introduce(seen=seen)
        for pack in self.on_sale:
            pack.announced = True
            if seen and pack.ends_at is None:
                pack.ends_at = self.now + self.offer.lasts_s * SECOND
                self.world.emit(OfferShown(self.id, pack.product))

    def sold(self, item: str) -> None:
        super().sold(item)
        self._keep([pack for pack in self.progress.packs if _item(pack) != item])

    def time_up(self) -> None:
        packs = self.progress.packs
        self._keep([pack for pack in packs if pack.ends_at is None or pack.ends_at > self.now])

    def notice(self, event: LevelReached) -> None:
        self.set_up()

    def set_up(self) -> None:
        """The levels reached before it unlocked bring their packs too."""
        progress, offer = self.progress, self.offer
        packs = [pack for pack in progress.packs if pack.product in self.packs]
        for level in range(progress.level + 1, self.state.story.level + 1):
            progress.level = level
            if row := for_level(self.index.level_packs[self.id], level):
                self.enter()
                packs.append(LevelPack(level, self.pack_at(self.now, row.product).id))
        shown = [pack for pack in packs if pack.ends_at]
        room = max(0, offer.most_at_once - len(shown)) + offer.most_waiting
        self._keep(shown + [pack for pack in packs if not pack.ends_at][-room:])

    def _keep(self, packs: list[LevelPack]) -> None:
        """It pops up again for a pack that has not been announced."""
        self.progress.packs = packs
        self.run.introduced = all(pack.announced for pack in self.on_sale)
