"""Tables of the market, which is the store's second room. No real money is taken."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le, MinLen

from game.content.fields import Id, Percent, Positive, Row, Whole, Word
from game.content.meta.pouch import Cost, Prize


class Stall(StrEnum):
    """Each is also a feature and a switch of that name."""

    FIRST_PURCHASE = auto()
    MONTHLY_CARD = auto()
    PIGGY_BANK = auto()
    RELAY_PACKS = auto()
    DAILY_STALL = auto()
    EXCHANGE = auto()
    PURCHASE_POINTS = auto()


class Pitch(StrEnum):
    HOME = auto()
    FRONT = auto()
    BACK = auto()


class StallRow(Row):
    """Where each stall of the market stands, and who gets it. One with no row is closed.

    relay_packs sells the endless chain RelayPacks. It starts afresh with each round of its
    permanent window, and pays any pack that was opened and not taken.
    """

    id: Annotated[Stall, Word]
    """The stall."""
    slot: Annotated[Pitch, Word]
    """front is among the large cards that the market opens on, and back among its tabs. home is
    in front, and has a button at home too."""
    weight: Whole
    """Within a slot, heavier stalls come first."""
    rollout_percent: Percent = 100
    """The share of players who get it, by their seed. Raising it only ever adds players."""


class MarketSettings(Row):
    """The terms of the stalls that need no table of their own."""

    first_product: Id
    """The product that is on sale until the player's first purchase."""
    first_rewards: Prize
    """What it gives."""
    card_product: Id
    """The product that is the monthly card."""
    card_rewards: Prize
    """What the card gives at once."""
    card_daily: Prize
    """What can be claimed on each of its days. A missed day is lost. The card is honoured even if
    its stall closes."""
    card_days: Positive
    """Its UTC days, with the day of purchase. Another card adds as many."""
    card_renewal_days: Whole
    """Another can be bought with this many days left, or fewer."""
    cents_per_point: Positive
    """Each purchase gives a point for so many cents, rounded up."""
    stall_slots: Annotated[Whole, Le(6)]
    """The goods on the daily stall. Each can be bought once."""
    stall_rerolls: Whole
    """How often in a UTC day the unsold goods can be drawn afresh, for nothing. No reroll brings
    back a good that was sold."""
    exchange_host: Id
    """The activity during which orders bring the exchange's tokens."""
    exchange_token: Id
    """The supply that is the token."""
    tokens_per_order: Positive
    """The tokens for each order."""
    exchange_outlasts_s: Whole
    """The seconds for which the exchange stays open after the activity's end."""
    leftover_coins: Whole
    """The coins for each token that is left when it closes."""


class PiggyBankRow(Row):
    """The tiers of the piggy bank. Buying one leads to the next, and the last repeats."""

    tier: Positive
    """The tier, from 1."""
    product: Id
    """The product that breaks it."""
    start: Whole
    """The gems that it starts with."""
    full: Positive
    """The gems at which it is full, and goes on sale."""
    win: Whole
    """The gems that each build adds."""
    loss: Whole
    """The gems that running out of energy adds."""
    window_s: Positive
    """The seconds for which it is on sale."""
    cooldown_s: Whole
    """The seconds from its sale, or the end of the window, until a new one starts to fill."""


class StallGoodRow(Row):
    """The goods that the daily stall is drawn from."""

    id: Id
    """The good."""
    rewards: Prize
    """What it gives."""
    cost: Cost
    """Its price, by currency or supply. With none, it is a gift."""
    weight: Whole
    """Its chance of being drawn, against the others."""


class TradeRow(Row):
    """What the exchange offers."""

    id: Id
    """The trade."""
    cost: Annotated[Cost, MinLen(1)]
    """What the player hands in, by currency or supply."""
    rewards: Prize
    """What they get."""
    limit: Whole = 0
    """How often it can be made for one run of the activity. Zero means no limit."""


class PointPrizeRow(Row):
    """The prizes for purchase points.

    Points count from the start of the game, and a prize uses none up.
    """

    points: Positive
    """The points in all at which it can be claimed."""
    rewards: Prize
    """The prize."""
