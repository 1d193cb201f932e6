"""Tables that say which rules are in play, and from which level."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated

from game.content.fields import Flag, Id, Positive, Row, Trimmed, Word


class Switches(Row):
    first_drop_patch: Flag
    dda: Flag
    dda_help: Flag
    """With dda, the excited period."""
    dda_block: Flag
    """With dda, ForceBlock and then ForceHelp."""
    down_level: Flag
    energy_check: Flag
    """Off, taps are free."""
    special_lucky: Flag
    """It acts only while DDA helps."""
    lucky: Flag
    side_counter: Flag
    dynamic_make_up: Flag
    bubbles: Flag
    one_away_bubbles: Flag
    """A merge always bubbles if its result and the copy would make a piece that an order lacks."""
    merge_rewards: Flag
    generator_space: Flag
    """Stored fragments add up to a generator, and take no slot."""
    over_limit_orders: Flag
    """A guest comes for any piece too high for ordinary orders."""


class Feature(StrEnum):
    WAREHOUSE = auto()
    SHOP = auto()
    BUBBLES = auto()
    LUCKY = auto()
    EXCITED_PERIOD = auto()
    MERGE_REWARDS = auto()
    GENERATOR_SPACE = auto()
    RATING = auto()


class UnlockRow(Row):
    feature: Annotated[Id, Word]
    """One that the rules know by name, or one that a boost or a tray names."""
    level: Positive
    switch: Id | None = None
    """While this switch is off, the feature is not announced or taught."""
    picture: Annotated[str, Trimmed] | None = None
    """With one, the level-up popup shows it, as feature.FEATURE and feature.FEATURE.means."""


class StateValue(IntEnum):
    """Measures of the game, by the ids under which tables name them."""

    LEVEL = 10001
    ENERGY = auto()
    COINS = auto()
    GEMS = auto()
    EMPTY_CELLS = auto()
    OPEN_ORDERS = auto()
    ENERGY_LACKING = auto()
    ENERGY_SPENT_TODAY = auto()
    GEMS_SPENT_TODAY = auto()
    COINS_EARNED_TODAY = auto()
    MERGES_TODAY = auto()
    ORDERS_SERVED_TODAY = auto()
    DIFFICULTY_TODAY = auto()
