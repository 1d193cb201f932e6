from enum import StrEnum, auto

from game.base.record import record
from game.content.economy import Currency
from game.core.event import Event


class Cause(StrEnum):
    """What a currency, a piece or a supply came from, or went to."""

    REGENERATION = auto()
    PRODUCE = auto()
    SKIP = auto()
    COLLECT = auto()
    SELL = auto()
    UNDO = auto()
    ORDER = auto()
    WAVE = auto()
    BUILD = auto()
    LEVEL_UP = auto()
    BLOCKER = auto()
    BUBBLE = auto()
    MERGE_REWARD = auto()
    ENERGY_PURCHASE = auto()
    SHOP = auto()
    WAREHOUSE = auto()
    GENERATOR_SPACE = auto()
    WELCOME = auto()
    MAIL = auto()
    ACTIVITY = auto()
    SIDE_BOARD = auto()
    STORE = auto()
    SIGN_IN = auto()
    CHORE = auto()
    ACHIEVEMENT = auto()
    PATROL = auto()
    WISH = auto()
    BUNDLE = auto()
    COMPANION = auto()
    FRIENDSHIP = auto()
    PERK = auto()
    MARKET = auto()
    CHEAT = auto()


@record
class CurrencyChanged(Event):
    currency: Currency
    amount: int
    cause: Cause


@record
class GiftQueued(Event):
    piece: str
    cause: Cause


@record
class PieceQueued(Event):
    """It waits beside an event's board."""

    activity: str
    piece: str


@record
class LookAwarded(Event):
    look: str
