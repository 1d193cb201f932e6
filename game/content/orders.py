"""Tables of trays, strategies and the orders that they deal."""

from game.content.fields import Id, Ids, Positive, Row, Whole

TUTORIAL = "TutorialFixed"
"""The strategy that deals the scripted orders. It needs no row."""
INSTANT = "Special999"
"""The strategy of the order that a top piece calls up. It needs no row and no tray."""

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
    fallback_piece: Id
    """Asked for when nothing else can be made."""
    tutorial_ends_at_level: Positive


class OrderSizeRow(Row):
    size: Positive
    """Different pieces in an order."""
    cards: Positive
    """Copies of this size in the bag, which is emptied before it is refilled."""


class TrayRow(Row):
    id: Positive
    weight: Whole
    """Heavier trays fill first."""
    unlock_level: Positive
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
    from_day_score: Whole = 0
    """The sum of diff_score over the orders served today."""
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


class CustomerRow(Row):
    id: Id
    """Names the portrait and the text key."""
