"""Tables of pieces, and of what some of them do when tapped."""

from enum import StrEnum, auto
from typing import Annotated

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
    Word,
)


class PieceRow(Row):
    id: Id
    chain: Id
    level: Positive
    """Two pieces of one chain and level merge into the next level."""
    sell_price: Whole = 0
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
    """Its price in a bubble and in the shop."""
    bubble_percent: Percent = 0
    """The chance that the merge which makes it also makes a copy in a bubble."""
    merge_reward_percent: Percent = 0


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
    id: Id
    """The piece that produces. Lower levels of its chain, which have no row, are fragments."""
    kind: Annotated[GeneratorKind, Word] = GeneratorKind.NORMAL
    energy: Whole
    boosted: Flag = True
    taps: Positive
    """Taps in one round."""
    storage: Whole = 0
    """Taps in reserve, from which rounds refill."""
    round_cooldown_s: Whole = 0
    storage_cooldown_s: Whole = 0
    """The wait that refills both the round and the storage, once both are empty."""
    round_skip_gems: Positive = 1
    storage_skip_gems: Positive = 1
    landing: Annotated[Landing, Word] = Landing.GENERATOR
    main_drops: Weights
    """Weights by piece, all of one chain. Their sum is the weight of that chain."""
    side_drops: Weights = Field(default_factory=dict)


class ResourceRow(Row):
    id: Id
    """The piece that turns into currency when tapped."""
    currency: Annotated[Currency, Trimmed]
    amount: Positive


class CardPackRow(Row):
    id: Id
    energy: Whole
    """What it turns into when tapped. One worth nothing cannot be opened, and is kept."""


class ToolEffect(StrEnum):
    LEVEL_UP = auto()
    SPLIT = auto()


class ToolRow(Row):
    id: Id
    """The piece that is used up by dropping it on a product."""
    effect: Annotated[ToolEffect, Word]
