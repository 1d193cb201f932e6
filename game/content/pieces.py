"""Tables of pieces, and of what some of them do when tapped."""

from functools import cached_property
from typing import Annotated

from game.base.chance import Odds
from game.content.economy import Currency
from game.content.fields import Flag, Id, Positive, Row, Trimmed, Whole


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


class GeneratorRow(Row):
    id: Id
    """The piece that produces. Lower levels of its chain, which have no row, are fragments."""
    energy: Whole
    taps: Positive
    """Taps in one round."""
    storage: Whole
    """Taps in reserve, from which rounds refill."""
    round_cooldown_s: Whole
    storage_cooldown_s: Whole
    """The wait that refills both the round and the storage, once both are empty."""
    round_skip_gems: Positive
    storage_skip_gems: Positive
    main_drops: dict[Id, Whole]
    """Weights by piece. Main and side drops share one pool."""
    side_drops: dict[Id, Whole]

    @cached_property
    def odds(self) -> Odds[str]:
        return Odds(self.main_drops | self.side_drops)


class ResourceRow(Row):
    id: Id
    """The piece that turns into currency when tapped."""
    currency: Annotated[Currency, Trimmed]
    amount: Positive
