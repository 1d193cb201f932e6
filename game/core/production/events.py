from enum import StrEnum, auto

from game.base.grid import Cell
from game.base.record import record
from game.base.units import Ppm
from game.core.board.events import Arrival
from game.core.event import Event


class DropStage(StrEnum):
    PATCH = auto()
    DOWN_LEVEL = auto()
    MODEL = auto()
    MODEL_LUCKY = auto()
    SPECIAL_LUCKY = auto()
    LUCKY = auto()
    PITY = auto()
    """Lucky, made certain by a long run without it."""
    DRAW = auto()


LUCKY_STAGES = (DropStage.MODEL_LUCKY, DropStage.SPECIAL_LUCKY, DropStage.LUCKY, DropStage.PITY)


class Direction(StrEnum):
    """How DDA leans on a tap."""

    HELP = auto()
    FORCE_HELP = auto()
    FORCE_BLOCK = auto()


@record
class Produced(Arrival):
    source: Cell
    generator: str
    stage: DropStage
    odds_ppm: Ppm
    """Of this outcome, for a tap that has come as far as that stage."""
    direction: Direction | None
    boost: int
    """As delivered, which may be less than was set."""
    energy: int


@record
class BoostChanged(Event):
    boost: int
    automatic: bool
