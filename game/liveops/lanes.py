"""A track with a free lane and paid ones, for any mechanic that has a pass."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from game.base.units import SECOND
from game.content.economy import CURRENCIES, Rewards
from game.content.flows import PopupKind
from game.content.liveops.passes import PassStageRow, PassTierRow
from game.core.activities.progress import PassProgress
from game.core.activities.state import LastChance
from game.core.economy.rewards import total_of
from game.core.state import DuePopup
from game.liveops.live import AnyLive
from game.liveops.pricing import product_by_payments
from game.liveops.roles import is_found
from game.liveops.stages import MOST_REPEATS
from game.liveops.terms import Gauge, Ware


def lane_key(row: PassStageRow, lane: int) -> str:
    """Lane 0 is the free one."""
    return f"pass.{row.stage}.{lane}"


class Lanes:
    def __init__(self, live: AnyLive, progress: PassProgress) -> None:
        self._live, self.progress = live, progress
        rows = live.index.pass_stages.get(live.id, ())
        own = [row for row in rows if row.leader in (None, progress.leader)]
        self.rows = [row for row in own if not row.repeats]
        self.endless = next((row for row in own if row.repeats), None)
        self.tiers = {row.id: row for row in live.index.pass_tiers.get(live.id, ())}

    @property
    def tier(self) -> PassTierRow | None:
        return self._tier_for(self.progress.tier) if self.progress.tier else None

    @property
    def paid_lanes(self) -> int:
        """How many paid lanes the player has opened."""
        return self.tier.lanes if self.tier else 0

    @property
    def next(self) -> PassStageRow | None:
        reached = set(self.progress.reached)
        return next((row for row in self.rows if row.stage not in reached), self.endless)

    @property
    def completion(self) -> Gauge:
        return Gauge.capped(len(self.progress.reached), len(self.rows))

    @property
    def gauge(self) -> Gauge | None:
        row, points = self.next, self.progress.points
        if row is None:
            return None
        if row.repeats:
            return Gauge(max(0, points - self.rows[-1].points) % row.points, row.points)
        if row.piece:
            return self.completion
        floor = max((one.points for one in self.rows if one.stage < row.stage), default=0)
        return Gauge(points - floor, row.points - floor) if row.points > floor else None

    def summary(self) -> dict[str, Any]:
        progress = self.progress
        stage = len(progress.reached) + progress.repeats
        return {"points": progress.points, "stage": stage, "tier": progress.tier}

    def prize(self, row: PassStageRow, lane: int, tier: PassTierRow | None) -> Rewards:
        percent = tier.prize_percent if tier and lane else 100
        scaled = {
            item: max(1, amount * percent // 100) if item in CURRENCIES else amount
            for item, amount in row.lanes[lane].items()
        }
        return self._live.index.dressed(self.progress.theme or self._live.run.edition.theme, scaled)

    def boosted(self, points: int) -> int:
        return points * self.tier.points_percent // 100 if self.tier else points

    def add(self, points: int) -> None:
        progress, reached = self.progress, set(self.progress.reached)
        progress.points += points
        for row in self.rows:
            if row.stage not in reached and not row.piece and row.points <= progress.points:
                self._reach(row)
        while self.endless and progress.repeats < self._repeats_at(progress.points):
            progress.repeats += 1
            self._award(self.endless, range(self.paid_lanes + 1))

    def discover(self, found: Mapping[str, int]) -> None:
        content = self._live.world.content
        for row in self.rows:
            if row.piece and is_found(content, self.progress.theme, found, row.piece):
                self._reach(row)

    def on_sale(self) -> list[PassTierRow]:
        live, held = self._live, self.tier.id if self.tier else None
        tiers = [row for row in self.tiers.values() if row.upgrades == held]
        offer = live.index.offers.get(live.id)
        if offer and offer.product and not held:
            weights = {row.id: 0 for row in tiers}
            chosen = product_by_payments(
                live.world, offer, weights, offer.product, live.run.edition.starts_at
            )
            return [self.tiers[chosen]]
        return tiers

    def wares(self) -> list[Ware]:
        return [Ware(t.id, t.id, self._gift_of(t), self._backlog(t)) for t in self.on_sale()]

    def sold(self, item: str) -> None:
        if (tier := self._tier_for(item)) is None:
            return
        lanes, points = range(self.paid_lanes + 1, tier.lanes + 1), self.points_of(tier)
        self.progress.tier = item
        for row in self._reached_at(self.progress.points):
            self._award(row, lanes)
        self.add(points)

    def points_of(self, tier: PassTierRow) -> int:
        """What buying it adds. An upgrade adds only the difference."""
        return max(0, tier.points - (self.tier.points if self.tier else 0))

    def close(self) -> None:
        """At the end, offers a player who bought nothing a last chance to buy what they earned."""
        live, state = self._live, self._live.state
        late = [tier for tier in self.on_sale() if tier.late_s]
        if late and self.progress.reached and not self.tier:
            tier = late[0]
            rewards = live.index.recycled(total_of((tier.rewards, *self._backlog(tier))))
            until = live.now + tier.late_s * SECOND
            chance = LastChance(live.run.edition.theme, tier.id, rewards, until)
            state.activities.last_chances[live.id] = chance
            if (popup := DuePopup(PopupKind.LAST_CHANCE, live.id)) not in state.popups:
                state.popups.append(popup)

    def _tier_for(self, product: str) -> PassTierRow | None:
        """If a designer has renamed or removed it, the nearest to its price stands in for it."""
        if product in self.tiers:
            return self.tiers[product]
        catalogue, purchases = self._live.world.content.catalogue, self._live.state.store.purchases
        paid = next((one.cents for one in reversed(purchases) if one.product == product), 0)
        tiers = self.tiers.values()
        return min(tiers, key=lambda row: abs(catalogue[row.id].cents - paid), default=None)

    def _reach(self, row: PassStageRow) -> None:
        if row.stage not in self.progress.reached:
            self._live.enter()
            self.progress.reached.append(row.stage)
            self._award(row, range(self.paid_lanes + 1))

    def _award(self, row: PassStageRow, lanes: range) -> None:
        for lane in lanes:
            self._live.award(lane_key(row, lane), self.prize(row, lane, self.tier))

    def _repeats_at(self, points: int) -> int:
        beyond = max(0, points - self.rows[-1].points) if self.rows else 0
        return min(MOST_REPEATS, beyond // self.endless.points) if self.endless else 0

    def _reached_at(self, points: int) -> list[PassStageRow]:
        """The stages reached with so many points. The one that repeats is listed for each time."""
        reached, gained = self.progress.reached, points > self.progress.points
        rows = [
            row
            for row in self.rows
            if row.stage in reached or (gained and not row.piece and row.points <= points)
        ]
        return rows + ([self.endless] * self._repeats_at(points) if self.endless else [])

    def _gift_of(self, tier: PassTierRow) -> Rewards:
        return dict(Counter(tier.rewards) - Counter(self.tier.rewards if self.tier else {}))

    def _backlog(self, tier: PassTierRow) -> tuple[Rewards, ...]:
        """The prizes of the stages already reached, in the lanes that this tier would open."""
        rows = self._reached_at(self.progress.points + self.points_of(tier))
        lanes = range(self.paid_lanes + 1, tier.lanes + 1)
        return tuple(self.prize(row, lane, tier) for row in rows for lane in lanes)
