from game.base.record import record
from game.content.meta.market import Stall
from game.content.meta.perks import Perk
from game.content.meta.welcome import Greeting
from game.core.board.events import Arrival, BoardEvent
from game.core.event import Event
from game.core.meta.events import MetaChange, Paid


@record
class GlowLit(MetaChange):
    greeting: Greeting


@record
class RestHastened(BoardEvent):
    seconds: int


@record
class ChoreRerolled(MetaChange):
    list: str
    old: str
    new: str


@record
class ChoresPaid(Paid):
    list: str
    claimed: bool
    """False if they were paid unasked, as the list ran out."""


@record
class Achieved(MetaChange):
    achievement: str


@record
class AchievementsPaid(Paid):
    achievements: tuple[str, ...]


@record
class SledSent(MetaChange):
    pass


@record
class BundleOpened(Paid):
    bundle: str


@record
class CompanionTrained(MetaChange):
    companion: str
    level: int


@record
class CompanionChosen(MetaChange):
    companion: str


@record
class Lifted(Arrival):
    """A pet has raised the drop in this cell by a level."""

    parent: str


@record
class Unbubbled(Arrival):
    """A pet has freed the piece from its bubble."""


@record
class HeartsGained(Event):
    friend: str
    hearts: int


@record
class FriendshipGrew(Paid):
    friend: str
    level: int


@record
class Tipped(Event):
    order: int
    coins: int
    gems: int


@record
class FavourBought(MetaChange):
    perk: Perk
    level: int


@record
class CollectionFinished(MetaChange):
    collection: str


@record
class StallPaid(Paid):
    stall: Stall


@record
class StallRerolled(MetaChange):
    pass


@record
class PiggyBankFed(Event):
    gems: int
    is_full: bool


@record
class ExchangeOpened(MetaChange):
    pass


@record
class ExchangeClosed(Paid):
    """The rewards are for the tokens that were left."""
