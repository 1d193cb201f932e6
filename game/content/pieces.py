"""Tables of pieces, and of what some of them do when tapped."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le
from pydantic import Field

from game.content.economy import Currency
from game.content.fields import (
    Flag,
    Id,
    Percent,
    Positive,
    Row,
    Trimmed,
    Weights,
    Whole,
    Wholes,
    Word,
)


class PieceRow(Row):
    """Every piece: its place in a chain, its prices, and how orders ask for it."""

    id: Id
    """The piece. Names its drawing and the text piece.ID."""
    chain: Id
    """The chain that it merges along. Its name is the text chain.CHAIN."""
    level: Positive
    """Its place in the chain, from 1. Two pieces of one level merge into the next."""
    sell_price: Whole = 0
    """The coins that selling it pays."""
    price: Whole = 0
    """The coins that an order pays for it."""
    equiv_energy: Whole = 0
    """The energy that it takes to make, on average."""
    diff_level: Whole = 0
    """The difficulty at which generated orders ask for it."""
    diff_score: Whole = 0
    """What serving it adds to the day's difficulty total."""
    order_level: Positive = 1
    """The player level from which generated orders may ask for it."""
    order_weight: Whole = 0
    """The highest weight wins a place in an order. Zero keeps it out of generated orders."""
    instant_order: Flag = False
    """A guest asks for it as soon as it reaches the board."""
    gems: Whole = 0
    """Its price in gems, in a bubble and in the shop."""
    bubble_percent: Percent = 0
    """The chance that the merge which makes it also makes a copy in a bubble."""
    merge_reward_percent: Percent = 0
    """The chance that the merge which makes it also drops the merge reward."""


class GeneratorKind(StrEnum):
    NORMAL = auto()
    CONVERTER = auto()
    """A product that is used up by its one round of taps."""
    AUTOMATIC = auto()
    """Fills the cells around it by itself."""


class Landing(StrEnum):
    """Which empty cell a drop takes."""

    GENERATOR = auto()
    SAME_CHAIN = auto()
    SAME_PIECE = auto()
    """Beside a twin, or failing that, as same_chain."""
    RANDOM = auto()


class GeneratorRow(Row):
    """The pieces that drop other pieces: their taps, their rests and what they drop."""

    id: Id
    """The piece that produces. Lower levels of its chain, which have no row, are fragments."""
    kind: Annotated[GeneratorKind, Word] = GeneratorKind.NORMAL
    """A converter is used up by its one round. An automatic one fills the cells around it."""
    energy: Whole
    """The energy that one tap costs, before any boost."""
    boosted: Flag = True
    """The boost applies to it."""
    taps: Positive
    """Taps in one round, after which it rests."""
    storage: Whole = 0
    """Taps in reserve, from which rounds refill."""
    round_cooldown_s: Whole = 0
    """Seconds of rest before a round refills from the storage."""
    storage_cooldown_s: Whole = 0
    """Seconds of rest that refill both the round and the storage, once both are empty."""
    round_skip_gems: Positive = 1
    """Gems to skip the whole of round_cooldown_s. What is left of it costs its share."""
    storage_skip_gems: Positive = 1
    """Gems to skip the whole of storage_cooldown_s. What is left of it costs its share."""
    landing: Annotated[Landing, Word] = Landing.GENERATOR
    """Where a drop lands: by the generator, by its chain, by a twin, or anywhere."""
    main_drops: Weights
    """Weights by piece, all of one chain. Their sum is the weight of that chain."""
    side_drops: Weights = Field(default_factory=dict)
    """Weights by piece of a second chain. Their sum is weighed against that of main_drops."""


class ResourceRow(Row):
    """The pieces that turn into a currency when tapped."""

    id: Id
    """The piece."""
    currency: Annotated[Currency, Trimmed]
    """The currency that it pays."""
    amount: Positive
    """How much of the currency it pays."""


class CardPackRow(Row):
    """The pieces that are card packs, and what they hold."""

    id: Id
    """The piece that is the pack."""
    energy: Whole
    """The energy that it turns into while no season runs. One worth nothing is kept."""
    stars: Whole = 0
    """The stars that it turns into if it is unopened at the end of a season."""
    cards: Annotated[Positive, Le(12)] = 1
    """The cards that it holds."""
    gold: Flag = False
    """It may hold gold cards."""
    high_card: Flag = False
    """At least one of its cards has the album's high_stars. If none is drawn, one replaces the
    humblest duplicate, or else the humblest card."""
    pity_percents: Wholes = ()
    """What missing cards' weights are scaled to after 0, 1, 2 and more such packs with none."""
    sure_after: Positive | None = None
    """After this many such packs in a row with no new card, the next has one. It replaces a
    duplicate."""
    missing_percent: Percent = 0
    """The chance that all of its cards are drawn from the missing ones."""


class ToolEffect(StrEnum):
    LEVEL_UP = auto()
    SPLIT = auto()


class ToolRow(Row):
    """The pieces that change another piece."""

    id: Id
    """The piece that is used up by dropping it on a product."""
    effect: Annotated[ToolEffect, Word]
    """level_up lifts the product by one level, and split makes two of the level below."""
