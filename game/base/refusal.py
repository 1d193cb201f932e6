"""Why a command cannot run. The words are a contract with scripts: add, never rename."""

from enum import StrEnum, auto

from game.base.record import record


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
    NOT_UNLOCKED = auto()
    NO_SUCH_BOOST = auto()
    IN_BUBBLE = auto()
    NO_BUBBLE = auto()
    UNLOCKING = auto()
    NO_SUCH_CHOICE = auto()
    KEPT_FOR_ALBUM = auto()
    TOOL_UNFIT = auto()
    WAREHOUSE_FULL = auto()
    EMPTY_SLOT = auto()
    FULLY_EXPANDED = auto()
    NO_SUCH_OFFER = auto()
    SOLD_OUT = auto()
    NOT_REROLLABLE = auto()
    REROLL_USED = auto()
    NO_SUCH_BOARD = auto()
    NOT_BEGUN = auto()
    MINIGAME_UNSOLVED = auto()
    NO_GUIDE_STEP = auto()
    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    NAME_UNSUPPORTED = auto()
    NAME_BLOCKED = auto()
    NOT_EARNED = auto()
    ALREADY_RECEIVED = auto()
    NO_SUCH_LETTER = auto()
    LETTER_EXPIRED = auto()
    NOTHING_TO_COLLECT = auto()
    NOT_RUNNING = auto()
    NOTHING_TO_CLAIM = auto()
    ALREADY_JOINED = auto()
    NO_SUCH_DIFFICULTY = auto()
    DIFFICULTY_FIXED = auto()
    NOTHING_NEW = auto()
    NO_ADVERT = auto()
    ADVERTS_USED = auto()
    NO_SUCH_PURCHASE = auto()
    NO_SUCH_CHAPTER = auto()
    NOT_EXPLAINED = auto()


@record
class Refusal:
    reason: Reason
    lacking: int = 0
    """What stands in the way: milliseconds to wait, currency short, or the level to reach."""
