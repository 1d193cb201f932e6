from game.base.grid import Cell
from game.base.record import record
from game.core.activities.state import Status
from game.core.board.events import Arrival, BoardEvent
from game.core.event import Event


@record
class ActivityEvent(Event):
    activity: str


@record
class ActivityChanged(ActivityEvent):
    status: Status
    theme: str


@record
class ActivityEntered(ActivityEvent):
    """The player has a stake in it from now on."""


@record
class PointsScored(ActivityEvent):
    points: int


@record
class PrizeWon(ActivityEvent):
    prize: str


@record
class PrizesPaid(ActivityEvent):
    rewards: tuple[tuple[str, int], ...]
    claimed: bool
    """False if it was paid unasked, as the activity expired."""


@record
class RoundEnded(ActivityEvent):
    round: int
    place: int | None
    """None if it was lost, and is to be run again."""


@record
class SmilesEarned(Event):
    smiles: int
    energy: int
    """The equiv_energy of the order that they came with."""


@record
class TokenCashed(ActivityEvent):
    piece: str
    place: str
    """A cell, the warehouse or the gifts."""


@record
class OrderBonus(ActivityEvent):
    order: int
    rewards: tuple[tuple[str, int], ...]


@record
class Sprayed(Arrival):
    source: Cell


@record
class PiecePlaced(Arrival):
    """From the queue beside an event's board."""


@record
class Transferred(BoardEvent):
    """It has come through a portal."""

    source_board: str
    source: Cell


@record
class PieceFound(ActivityEvent):
    """It is the highest of its chain in this run so far."""

    piece: str


@record
class BoardOpened(ActivityEvent):
    number: int


@record
class SceneSeen(ActivityEvent):
    scene: int


@record
class Rolled(ActivityEvent):
    pips: int
    bet: int
    tile: int
    points: int
    super_bonus: bool


@record
class PackOpened(ActivityEvent):
    pack: str
    cards: tuple[tuple[str, bool], ...]
    """Each with whether it is new."""
    stars: int


@record
class PackCashed(TokenCashed):
    stars: int


@record
class StarChestOpened(ActivityEvent):
    chest: int
    stars: int
    rewards: tuple[tuple[str, int], ...]


@record
class OfferShown(ActivityEvent):
    product: str


@record
class WareSold(ActivityEvent):
    product: str
