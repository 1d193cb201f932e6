"""A new bundle, priced afresh, whenever the last has run out or been bought."""

from typing import NamedTuple

from game.base.units import DAY, SECOND, Millis
from game.core.economy.rewards import total_of
from game.liveops.mechanics.offers.pack import Packs
from game.liveops.terms import Ware


class _Bundle(NamedTuple):
    number: int
    starts_at: Millis


class RotatingPacks(Packs):
    @property
    def _bundle(self) -> _Bundle:
        """It follows from the clock, so a run that nobody looks at needs no timer."""
        bought_at = self.progress.bought_at
        since = self.run.edition.starts_at if bought_at is None else bought_at
        passed, age = divmod(self.now - since, self.offer.lasts_s * SECOND)
        return _Bundle(self.progress.bundles + passed, self.now - age)

    @property
    def awaits_a_visit(self) -> bool:
        """True if a new bundle is to pop up at the next visit."""
        shown_at = self.progress.shown_at
        is_new = shown_at is not None and shown_at < self._bundle.starts_at
        shown = self._today(shown_at, self.progress.shown_that_day)
        return is_new and self.run.introduced and shown < self.offer.daily_popups

    def ends_at(self, ware: Ware) -> Millis:
        end = self._bundle.starts_at + self.offer.lasts_s * SECOND
        return min(end, self.run.ends_at or end)

    def wares(self) -> list[Ware]:
        progress, bundle = self.progress, self._bundle
        if 0 < self.offer.daily_limit <= self._today(progress.bought_at, progress.bought_that_day):
            return []
        pack = self.pack_at(bundle.starts_at)
        extra = {pack.extras[bundle.number % len(pack.extras)]: 1} if pack.extras else {}
        return [Ware(pack.id, f"bundle.{bundle.number + 1}", total_of((pack.rewards, extra)))]

    def visit(self) -> None:
        if self.awaits_a_visit:
            self.run.introduced = False

    def introduce(self, *, seen: bool) -> None:
        super().introduce(seen=seen)
        progress = self.progress
        progress.shown_that_day = self._today(progress.shown_at, progress.shown_that_day) + 1
        progress.shown_at = self.now

    def sold(self, item: str) -> None:
        super().sold(item)
        progress = self.progress
        progress.bought_that_day = self._today(progress.bought_at, progress.bought_that_day) + 1
        progress.bundles, progress.bought_at = self._bundle.number + 1, self.now

    def _today(self, latest: Millis | None, count: int) -> int:
        """The count of the day of that moment, if that is today."""
        is_today = latest is not None and (self.state.epoch + latest) // DAY == self.state.day
        return count if is_today else 0
