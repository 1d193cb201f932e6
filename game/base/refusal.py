"""Why a command cannot run. The words are a contract with scripts: add, never rename."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Reason(StrEnum):
    NO_SUCH_CELL = auto()
    EMPTY_CELL = auto()
    SAME_CELL = auto()
    COVERED = auto()
    NO_ACTION = auto()
    RECHARGING = auto()
    NOT_RECHARGING = auto()
    BOARD_FULL = auto()
    NO_ENERGY = auto()
    NOT_ENOUGH_COINS = auto()
    NOT_ENOUGH_GEMS = auto()
    NOT_FOR_SALE = auto()
    LAST_GENERATOR = auto()
    NOTHING_TO_UNDO = auto()
    NO_GIFT = auto()
    NO_SUCH_ORDER = auto()
    ORDER_NOT_READY = auto()
    LOCKED = auto()
    ALREADY_BUILT = auto()
    STORY_FINISHED = auto()
    LEVEL_OUT_OF_REACH = auto()
    NO_POPUP = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Reason
    lacking: int = 0
    """What stands in the way, where it has a size: milliseconds to wait, or currency short."""
