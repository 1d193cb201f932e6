"""Tables of the order models that go by cost: tiers, adaptive batches, waves and phases."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le, MaxLen, MinLen
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Listed, Positive, Row, Whole, Word


class Tier(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    BOSS = auto()

    @property
    def rank(self) -> int:
        return list(Tier).index(self)

    @property
    def is_hard(self) -> bool:
        return self in (Tier.HARD, Tier.BOSS)


OneTier = Annotated[Tier, Word]
Batch = Annotated[tuple[OneTier, ...], Listed, MinLen(1), MaxLen(10)]


class TierRow(Row):
    """What makes an order easy, medium, hard or a boss, by its cost in energy.

    A piece costs its first-level pieces, divided by those that one energy makes with the player's
    best generator. One of a free chain costs its equiv_energy. Costs do not grow with the level. An
    order's size comes from the usual bag, and its pieces by the usual weights from those that add
    up to the tier's cost. If none do, another size is tried, and then the dearest order below the
    tier. Activities' orders keep their ranges.
    """

    limits: Id
    """The set of four rows that this one belongs to. The order settings choose one set."""
    tier: OneTier
    """easy, medium, hard or boss."""
    limit: Positive | None = None
    """The highest cost in energy that counts as this tier. The boss has none."""
    deal_from: Positive
    """The least energy that a new order of this tier costs."""
    deal_to: Positive
    """The most energy that a new order of this tier costs."""
    coin_percent: Positive
    """With tier_rewards, scales the coins of an order of this tier. 100 leaves them as they are."""


class RewardBaseRow(Row):
    """With tier_rewards, what an order pays for each piece, before its tier scales the sum.

    The bases go by level alone, so side chains pay little for their cost.
    """

    level: Positive
    """The level of the piece. The last row holds for higher levels too."""
    coins: Positive
    """The coins for one piece of this level, of any chain."""


class AdaptiveSettings(Row):
    """How the adaptive model measures the player, and what it will not deal."""

    target_cost: Positive
    """The energy that an order should cost on average."""
    recent_orders: Annotated[Positive, Le(100)]
    """How many of the last served orders are averaged and set against the target."""
    boss_cooldown: Whole
    """The orders that must be dealt between two bosses. A boss that comes sooner is made hard."""
    most_easy_in_a_row: Positive
    """After this many easy orders in a row, a further one is made medium."""


class BatchRow(Row):
    """The tiers that the adaptive model deals next. The highest row that is reached applies."""

    from_ratio_percent: Whole
    """The average cost of the recent orders, as a rounded percent of the target cost."""
    tiers: Batch
    """The batch, in the order in which it is dealt."""


class SoftBatchRow(Row):
    """The first batches of the adaptive model, which ease the player in whatever the ratio."""

    batch: Positive
    """Its number, from 1."""
    tiers: Batch
    """The batch, in the order in which it is dealt."""


class WaveRow(Row):
    """The shapes of wave that the waves model draws from: a rise to a peak, then one relief.

    While only hard orders are open, the wave waits and easy orders fill in.
    """

    id: Id
    """The name of the shape."""
    weight: Whole
    """Its odds of being the next wave, against the other rows."""
    rising: Annotated[tuple[OneTier, ...], Listed, MinLen(2), MaxLen(len(Tier))]
    """The tiers of two to four orders, each harder than the one before. The last is the peak."""
    relief: OneTier
    """The tier of the one order after the peak."""
    supplies: Rewards = Field(default_factory=dict)
    """Given as the peak order arrives, as amounts by currency or piece."""
    reward: Rewards = Field(default_factory=dict)
    """Given when the peak order is served, as amounts by currency or piece."""

    @property
    def tiers(self) -> tuple[Tier, ...]:
        return (*self.rising, self.relief)


class PhaseSettings(Row):
    """Three phases of orders: guided, a preset chain, and then guests from a waiting pool.

    While no preset order can be made, generated ones fill in. The third phase starts at the level
    at which the script ends, at the latest. Each order then takes a guest from the pool, and with
    the pool empty only the last tray refills.
    """

    enabled: Flag
    """Off, the script goes by level, and no tray waits for the pool."""
    guided_orders: Whole
    """How many of the first scripted orders come one at a time."""
    preset_orders: Whole
    """How many scripted orders follow those, whatever the level. The rest are never dealt."""
    pool_size: Positive
    """The most guests who wait for a tray in the third phase."""
    refill_guests: Positive
    """How many guests join the pool at a time."""
    refill_s: Positive
    """The seconds between refills of the pool. They pass with the game closed too."""
    stale_s: Positive
    """The seconds after which a hard or boss order that is still open counts as stale."""
    room_wanted: Whole
    """With fewer empty cells than this, stale orders give way to easy ones. Zero keeps them."""
