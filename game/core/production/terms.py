"""The words in which a drop is explained, and the decisions that are made of them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

from game.base.chance import Odds
from game.base.units import CERTAIN, Ppm
from game.core.explanations import Candidate, Decision


class Step(StrEnum):
    """A decision's stage, in the order of a tap."""

    PATCH = auto()
    DDA = auto()
    """Its outcome is a Direction."""
    DOWN_LEVEL = auto()
    MODEL_LUCKY = auto()
    MODEL = auto()
    """Here and in the model's lucky pool, a candidate's weight is its score."""
    VALUE_CONTROL = auto()
    SPECIAL_LUCKY = auto()
    LUCKY = auto()
    PITY = auto()
    CHAIN_DRAW = auto()
    """Its outcome is a chain."""
    LEVEL_DRAW = auto()
    BOOST = auto()


class Figure(StrEnum):
    """A counter's name."""

    WHY = auto()
    """Its value is a Why. It comes first, and every stage that passes has it."""
    CHAIN = auto()
    FROM_LEVEL = auto()
    COOLDOWN_S = auto()
    """What is left of the stage's wait."""
    DROPS_TODAY = auto()
    DAILY_LIMIT = auto()

    EXCITED_S = auto()
    BLOCKED_ORDER = auto()
    ENERGY_TO_BLOCK = auto()
    BLOCKED_ENERGY_TODAY = auto()

    THRESHOLD_PPM = auto()
    LUCKY_CREDIT_BP = auto()
    VALUE_PERCENT = auto()
    """The value per energy of the recent taps."""
    VALUE_WITH_CHOICE_PERCENT = auto()
    BETA_PERCENT = auto()
    ALPHA_PERCENT = auto()

    GAP = auto()
    CHANCE_PPM = auto()
    PITY = auto()
    PITY_LIMIT = auto()

    SIDE_COUNTER = auto()
    MAKE_UP = auto()
    RECENT_MAIN_DROPS = auto()
    RECENT_DROPS = auto()
    MAIN_UNITS_LACKING = auto()
    SIDE_UNITS_LACKING = auto()

    BOOST_SET = auto()
    BOOST_DELIVERED = auto()
    ENERGY = auto()


class Why(StrEnum):
    """Why a stage passed, or did something out of the ordinary."""

    SWITCHED_OFF = auto()
    NOT_FOR_THIS_GENERATOR = auto()
    LEVEL_TOO_LOW = auto()
    COOLING_DOWN = auto()
    DAILY_LIMIT_REACHED = auto()
    ALREADY_GIVEN = auto()
    NO_ORDER_NEARLY_DONE = auto()
    BLOCKING_ANOTHER_CHAIN = auto()
    NO_BOOST = auto()
    ALL_PAIRED = auto()
    NEEDS_A_TWIN = auto()
    ORDER_LACKS_IT = auto()
    NOT_HELPING = auto()
    NOTHING_WANTED = auto()
    ROLL_MISSED = auto()
    FORCED_BY_DDA = auto()
    HELPED_BY_DDA = auto()

    MODEL_FAILED = auto()
    NOT_DUE = auto()
    NO_CANDIDATE = auto()
    UNDER_THRESHOLD = auto()
    FOREIGN_CHAIN = auto()
    SOFT_DOWNGRADE = auto()
    HARD_DOWNGRADE = auto()
    OVER_ALPHA = auto()

    AIMED_AT_AN_ORDER = auto()
    LOWERED = auto()
    TOP_OF_CHAIN = auto()
    FEW_USES_LEFT = auto()


Figures = Mapping[Figure, int | str]


def decision(
    step: Step,
    outcome: str = "",
    why: Why | None = None,
    figures: Figures | None = None,
    candidates: Iterable[Candidate] = (),
) -> Decision:
    reason = [(Figure.WHY, why)] if why else []
    return Decision(step, outcome, tuple(candidates), (*reason, *(figures or {}).items()))


def weighed(weights: Mapping[str, int], chosen: str, of: Ppm = CERTAIN) -> list[Candidate]:
    """The candidates of a draw that itself takes place with the odds `of`."""
    odds = Odds(weights)
    return [
        Candidate(name, weight, odds.share(name, of) if weight else 0, name == chosen)
        for name, weight in weights.items()
    ]
