from game.base.record import record
from game.content.meta.companions import Trick
from game.content.meta.welcome import Book
from game.content.meta.well import Rarity
from game.core.economy.events import Cause
from game.core.event import Event

Items = tuple[tuple[str, int], ...]


@record
class MetaChange(Event):
    """The perks, the skills or the tasks in hand may be others after it."""


@record
class Paid(MetaChange):
    rewards: Items


@record
class SupplyChanged(Event):
    supply: str
    amount: int
    cause: Cause


@record
class CompanionJoined(MetaChange):
    companion: str


@record
class SignedIn(Paid):
    book: Book
    day: int
    made_up: bool


@record
class ChoreDone(MetaChange):
    list: str
    chore: str


@record
class Hauled(Paid):
    rounds: int
    luck_percent: int
    boost_percent: int


@record
class WishPrize:
    item: str
    amount: int
    rarity: Rarity
    by_pity: bool
    is_new: bool
    """A pet or a look that the player lacked."""
    instead: Items
    """What was given in its place, if the player had it already."""


@record
class Wished(Paid):
    pool: str
    prizes: tuple[WishPrize, ...]


@record
class TrickDone(Event):
    companion: str
    trick: Trick
    cell: str | None
    """Where it worked, if that was on the board."""
    amount: int
    """The energy or coins that it gave."""
