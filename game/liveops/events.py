from game.base.record import record
from game.core.activities.state import Status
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
