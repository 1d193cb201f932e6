"""Tables of trays, strategies and the orders that they deal."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le

from game.content.fields import Flag, Id, Ids, Percent, Positive, Row, Whole, Word

TUTORIAL = "TutorialFixed"
"""The strategy that deals the scripted orders. It needs no row."""
INVITED = "Invited"
"""The strategy that deals what an activity has called for. It needs no row."""
INSTANT = "Special999"
"""The strategy of the order that a top piece calls up. It needs no row and no tray."""
OVER_LIMIT = "Overlimit998"
"""Likewise, for a piece that is too high for ordinary orders and short of the top."""

MAX_PIECES_IN_AN_ORDER = 3


class OrderModel(StrEnum):
    WALK = auto()
    ADAPTIVE = auto()
    WAVES = auto()


class OrderSettings(Row):
    """How orders are made up, and how many are open at once."""

    max_trays: Positive
    """The most orders in trays at once. Instant orders are extra. If it falls, the orders left over
    stand beside the trays until they are served."""
    walk_keep: Whole
    """The weight of a slot's difficulty staying as it was in the last order. At either end of the
    range, a step out becomes a step in. With no last value in range, all are equally likely."""
    walk_down: Whole
    """The weight of a slot's difficulty falling by one."""
    walk_up: Whole
    """The weight of a slot's difficulty rising by one."""
    open_chain_percent: Whole
    """The percent of a piece's weight that is left for each open order that uses its chain."""
    previous_chain_percent: Whole
    """The percent of a piece's weight that is left if the order dealt before used its chain."""
    weighted_choice: Flag
    """Pieces are drawn by their weights. Otherwise the heaviest wins. Ties are drawn at random."""
    fallback_piece: Id
    """The piece that is asked for when nothing else can be made."""
    tutorial_ends_at_level: Positive
    """The player level from which no scripted order is dealt."""
    chain_limits: dict[Id, Whole]
    """The most open orders that may use each of these chains."""
    state_value: Positive
    """The id of the measure that picks a row of the ranges table. 10001 is the level, 10002 energy,
    10003 coins, 10004 gems, 10005 empty cells, 10006 open orders and 10007 the energy that orders
    lack. The rest count today's: 10008 energy spent, 10009 gems spent, 10010 coins earned (sales
    aside), 10011 merges, 10012 orders served and 10013 difficulty served."""
    state_divisor: Whole
    """The id of a measure to divide the state value by, or zero."""
    reroll_s: Whole
    """The seconds between free rerolls. The new order comes at once from the same strategy, or for
    a scripted order from the tray's last, and leaves out the old one's hardest piece. In a model
    with tiers, it is one tier easier."""
    model: Annotated[OrderModel, Word] = OrderModel.WALK
    """What sets an order's difficulty: walk (the ranges), or by its cost, adaptive or waves."""
    tier_limits: Id = "order"
    """The set of rows in the table of tiers that is in use."""
    tier_rewards: Flag = False
    """A tray's order pays by the reward base and its tier, and not the prices of its pieces."""
    reshuffle_builds: Whole = 0
    """After every this many builds, the generated orders are dealt afresh. Zero means never. A
    wave's peak stays."""
    nearly_done_percent: Percent = 50
    """An order with this percent of its pieces' energy in stock is never reshuffled or stale. Nor
    is a scripted order, or an activity's."""


class OrderSizeRow(Row):
    """The bag from which the number of pieces in an order is drawn."""

    size: Positive
    """The number of different pieces in an order, from 1 to 3."""
    cards: Annotated[Positive, Le(1000)]
    """Copies of this size in the bag, which is emptied before it is refilled."""


class TrayRow(Row):
    """The places for orders. Each holds one, dealt by one of its strategies."""

    id: Positive
    """The number of the tray."""
    weight: Whole
    """Heavier trays fill first."""
    event_weight: Whole = 0
    """Takes the place of its weight while an activity of smiles runs."""
    unlock: Annotated[Id, Word]
    """Its row in the table of unlocks."""
    strategies: Ids
    """Its strategies. The first that is available deals the order."""


class StrategyRow(Row):
    """The ways in which a tray deals a generated order, and how often each may."""

    id: Id
    """The name by which trays and activities refer to it."""
    ranges: Id
    """The group of rows in the ranges table that sets its difficulty."""
    cooldown_s: Whole = 0
    """The seconds from serving one of its orders until it may deal again."""
    daily_limit: Whole = 0
    """The most orders that it deals in a UTC day. Zero means no limit."""


class RangeRow(Row):
    """The difficulty of generated orders. A group's highest row that is reached applies."""

    group: Id
    """The name by which strategies refer to these rows."""
    from_level: Positive
    """The player level from which the row applies."""
    from_state_value: Whole = 0
    """The row applies once the measure that the order settings name is this or more."""
    first_min: Positive
    """The lowest diff_level of an order's first piece."""
    first_max: Positive
    """The highest diff_level of an order's first piece."""
    other_min: Positive
    """The lowest diff_level of an order's other pieces."""
    other_max: Positive
    """The highest diff_level of an order's other pieces."""

    def span(self, slot: int) -> range:
        if slot == 0:
            return range(self.first_min, self.first_max + 1)
        return range(self.other_min, self.other_max + 1)


class TutorialOrderRow(Row):
    """The scripted orders of the first levels."""

    id: Positive
    """Orders are dealt from the lowest id up."""
    level: Positive
    """The player level from which it is dealt."""
    pieces: Ids
    """The one to three pieces that it asks for."""


class OrderPackRow(Row):
    """The card packs that difficult orders pay on top of their coins."""

    id: Id
    """The piece that is given for an order whose diff_score, summed, is in this band."""
    min_score: Whole
    """The lowest sum of diff_score that earns the pack."""
    max_score: Whole
    """The highest sum of diff_score that earns the pack."""


class CustomerRow(Row):
    """The guests who bring orders."""

    id: Id
    """The member of the cast, who gives the portrait and the name."""
