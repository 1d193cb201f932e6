"""Tables of the stage that lets a trained model choose a drop, and what the rules ask of one."""

from collections.abc import Sequence
from typing import Annotated, Final, NamedTuple, Protocol

from annotated_types import Ge, Le
from pydantic import Field, StringConstraints

from game.base.units import CERTAIN, Ppm
from game.content.fields import Id, Percent, Positive, Row, Trimmed, Weights, Whole
from game.content.production import BasisPoints

FEATURE_COUNT: Final = 191
SEQUENCE_LENGTH: Final = 63

Score = Annotated[Whole, Le(CERTAIN)]
Window = Annotated[Positive, Le(1000)]


class DropModelSettings(Row):
    """How a trained model takes part in drops, while the switch drop_model is on.

    The model's drops move the side counter and pity like any other. Its lucky drops reset pity and
    start Lucky's wait, but do not wait themselves. Pity that falls due waits for a tap that the
    model leaves.
    """

    file: Annotated[str, StringConstraints(max_length=1000), Trimmed] | None = None
    """The model's ONNX file, as a path from the data folder or an absolute one."""
    from_level: Positive
    """The player level from which the model is asked."""
    ad_percent: Percent
    """The share of the model's ad output in a candidate's score. Its retention has the rest. Both
    outputs are rounded to millionths first."""
    threshold_percentile: Percent
    """A candidate passes if its score is over this percentile of its pool's recent scores. 0 leaves
    only the fixed thresholds of the pools. The percentile goes by nearest rank, over this player's
    scores."""
    score_window: Window
    """How many recent scores are kept for each pool of each generator family."""
    lucky_target_bp: BasisPoints
    """The share of taps that the model's lucky pool aims to decide, in hundredths of a percent.
    Each tap earns this share of a lucky drop, up to two drops. The lucky pool decides while a whole
    one is earned and one of its candidates passes. A choice that is lowered to below the whole pool
    counts as normal, and the lucky drop stays earned."""
    alpha_percent: Annotated[Whole, Ge(100)]
    """A choice that would take the value per energy over this is cut to its chain's first level.
    The plain draw gives 100. If even the first level is too much, the later stages decide. They are
    not held to this limit."""
    beta_percent: Annotated[Whole, Ge(100)]
    """A choice that would take the value per energy over this loses one level. At most
    alpha_percent. A lowered choice may lie outside its pool."""
    value_window: Window
    """Over how many taps the value per energy is measured. Every tap at the model's generators
    counts, whichever stage decided it. A piece's value is the first-level pieces in it."""
    side_value_percent: Positive
    """The value of a side chain's piece, as a percentage of a main piece of the same level. Orders
    price a side piece about nine times as high, so raise this if a model leans on the side
    chain."""


class DropModelRow(Row):
    """The candidates that the model may choose from at one generator. With no row, it is not
    asked there.

    It is asked only at generators that cost energy. A candidate is left out while DDA forces
    another chain.
    """

    id: Id
    """The generator."""
    normal_pool: Weights = Field(default_factory=dict)
    """The whitelist of ordinary candidates, with their weights. Empty for the generator's own
    drops."""
    normal_threshold_ppm: Score = 0
    """An ordinary candidate's score must be over this too, in millionths."""
    normal_crit_percent: Whole = 100
    """Scales the weight of each ordinary candidate above the pool's lowest of its chain."""
    normal_cap: Whole
    """The highest level that an ordinary candidate may have once boosted. 0 closes the pool."""
    lucky_pool: Weights = Field(default_factory=dict)
    """The whitelist of lucky candidates, with their weights. Empty for the generator's Lucky
    drops."""
    lucky_threshold_ppm: Score = 0
    """A lucky candidate's score must be over this too, in millionths."""
    lucky_crit_percent: Whole = 100
    """Scales the weight of each lucky candidate above the pool's lowest of its chain."""
    lucky_cap: Whole
    """The highest level that a lucky candidate may have once boosted. 0 closes the pool."""


class Question(NamedTuple):
    """One tap, as a model is told of it."""

    situation: Sequence[int]
    """The features that all candidates share."""
    candidates: Sequence[Sequence[int]]
    """The rest of each candidate's features."""
    pieces: Sequence[tuple[int, int]]
    """Padded to SEQUENCE_LENGTH."""
    piece_count: int


class Prediction(NamedTuple):
    retention: Ppm
    ad: Ppm


class Predictor(Protocol):
    def predict(self, question: Question) -> list[Prediction] | None:
        """One for each candidate, or None if the model fails. It never raises."""


class Models(Protocol):
    def open(self, file: str) -> Predictor:
        """Raises an InputError that says what is wrong with the file, and how to mend it."""
