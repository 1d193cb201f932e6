"""What the lanes of a pass have to show, worked out once for many frames."""

from enum import Enum, auto
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.content.economy import Rewards
from game.content.liveops.passes import PAID_LANES, PassStageRow, PassTierRow
from game.core.activities.state import Status
from game.liveops.lanes import Lanes, lane_key
from game.liveops.live import AnyLive
from game.ui.stage import Stage


class Standing(Enum):
    AHEAD = auto()
    LOCKED = auto()
    """It is ahead, in a lane that has not been bought."""
    WITHHELD = auto()
    """It has been reached, in a lane that has not been bought."""
    READY = auto()
    TAKEN = auto()


class Berth(NamedTuple):
    """The prize of one lane at one stage."""

    key: str
    rewards: Rewards
    standing: Standing


class Band(NamedTuple):
    """Neighbouring lanes that one tier opens."""

    lanes: list[int]
    tier: PassTierRow | None
    """None for the free lane."""
    offer: PassTierRow | None
    """What is on sale to open them. It may be an upgrade to that tier."""
    is_open: bool


class Sheet:
    def __init__(self, live: AnyLive, lanes: Lanes) -> None:
        self._lanes, self._on_sale = lanes, lanes.on_sale()
        self._due = {prize.key: prize.rewards for prize in live.run.unclaimed}
        self._is_running = live.run.status is Status.RUNNING
        self._columns: dict[int, list[Berth]] = {}
        self.bands = self._bands()
        self.lanes = [lane for band in self.bands for lane in band.lanes]

    def column(self, row: PassStageRow) -> list[Berth]:
        if row.stage not in self._columns:
            self._columns[row.stage] = [self._berth(row, lane) for lane in self.lanes]
        return self._columns[row.stage]

    def count_due(self, rows: list[PassStageRow]) -> int:
        return sum(lane_key(row, lane) in self._due for row in rows for lane in self.lanes)

    def _berth(self, row: PassStageRow, lane: int) -> Berth:
        lanes, key = self._lanes, lane_key(row, lane)
        if key in self._due:
            return Berth(key, self._due[key], Standing.READY)
        is_reached = row.stage in lanes.progress.reached
        if lane <= lanes.paid_lanes:
            tier, standing = lanes.tier, Standing.TAKEN if is_reached else Standing.AHEAD
        else:
            tier = _least_for(lane, self._on_sale)
            standing = Standing.WITHHELD if is_reached else Standing.LOCKED
        return Berth(key, lanes.prize(row, lane, tier), standing)

    def _bands(self) -> list[Band]:
        lanes = self._lanes
        rows = [*lanes.rows, *filter(None, [lanes.endless])]
        used = [lane for lane in range(PAID_LANES + 1) if any(row.lanes[lane] for row in rows)]
        # An upgrade is only another way to the tier whose name the lane bears.
        tiers = sorted(lanes.tiers.values(), key=lambda tier: tier.upgrades is not None)
        bands = []
        for tier, group in groupby(used, lambda lane: _least_for(lane, tiers) if lane else None):
            own = [lane for lane in group if tier or not lane]
            if own:
                is_open = own[-1] <= lanes.paid_lanes
                offer = (
                    None if is_open or not self._is_running else _least_for(own[-1], self._on_sale)
                )
                bands.append(Band(own, tier, offer, is_open))
        return bands


def sheet_of(stage: Stage, live: AnyLive, lanes: Lanes) -> Sheet:
    return stage.recall((Sheet, live.id), partial(Sheet, live, lanes))


def _least_for(lane: int, tiers: list[PassTierRow]) -> PassTierRow | None:
    opening = (tier for tier in tiers if tier.lanes >= lane)
    return min(opening, key=lambda tier: tier.lanes, default=None)
