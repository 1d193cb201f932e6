"""Tables of trays, strategies and the orders that they deal."""

from typing import Annotated

from game.content.fields import Flag, Id, Ids, Positive, Row, Whole, Word

TUTORIAL = "TutorialFixed"
"""The strategy that deals the scripted orders. It needs no row."""
INVITED = "Invited"
"""The strategy that deals what an activity has called for. It needs no row."""
INSTANT = "Special999"
"""The strategy of the order that a top piece calls up. It needs no row and no tray."""
OVER_LIMIT = "Overlimit998"
"""Likewise, for a piece that is too high for ordinary orders and short of the top."""

MAX_PIECES_IN_AN_ORDER = 3


class OrderSettings(Row):
    max_trays: Positive
    """The most orders at once. Instant orders are extra."""
    walk_keep: Whole
    """With walk_down and walk_up, the weights of a slot's next step in difficulty."""
    walk_down: Whole
    walk_up: Whole
    open_chain_percent: Whole
    """Scales a piece's weight once for each open order that uses its chain."""
    previous_chain_percent: Whole
    """Scales a piece's weight if the order dealt before used its chain."""
    weighted_choice: Flag
    """Pieces are drawn by their weights. Otherwise the heaviest wins."""
    fallback_piece: Id
    """Asked for when nothing else can be made."""
    tutorial_ends_at_level: Positive
    chain_limits: dict[Id, Whole]
    """The most open orders that may use each of these chains."""
    state_value: Positive
    """The id of the measure that picks a row of the ranges table."""
    state_divisor: Whole
    """The id of a measure to divide it by, or zero."""
    reroll_s: Whole
    """The wait between free rerolls."""


class OrderSizeRow(Row):
    size: Positive
    """Different pieces in an order."""
    cards: Positive
    """Copies of this size in the bag, which is emptied before it is refilled."""


class TrayRow(Row):
    id: Positive
    weight: Whole
    """Heavier trays fill first."""
    event_weight: Whole = 0
    """Takes the place of its weight while an activity of smiles runs."""
    unlock: Annotated[Id, Word]
    """Its row in the table of unlocks."""
    strategies: Ids
    """The first that is available deals the order."""


class StrategyRow(Row):
    id: Id
    ranges: Id
    """The group of rows in the ranges table that sets its difficulty."""
    cooldown_s: Whole = 0
    """Runs from the moment that one of its orders is served."""
    daily_limit: Whole = 0
    """Orders in a UTC day. Zero means no limit."""


class RangeRow(Row):
    """Of the rows whose thresholds are met, the one with the highest applies."""

    group: Id
    from_level: Positive
    from_state_value: Whole = 0
    """A threshold of the measure that the order settings name."""
    first_min: Positive
    first_max: Positive
    other_min: Positive
    other_max: Positive

    def span(self, slot: int) -> range:
        if slot == 0:
            return range(self.first_min, self.first_max + 1)
        return range(self.other_min, self.other_max + 1)


class TutorialOrderRow(Row):
    id: Positive
    """Orders are dealt from the lowest id up."""
    level: Positive
    pieces: Ids


class OrderPackRow(Row):
    id: Id
    """The piece that is given for an order whose diff_score, summed, is in this band."""
    min_score: Whole
    max_score: Whole


class CustomerRow(Row):
    id: Id
    """Names the portrait and the text key."""
