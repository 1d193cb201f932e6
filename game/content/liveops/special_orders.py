"""Tables of the activities that change orders."""

from typing import Annotated

from annotated_types import MaxLen, MinLen

from game.content.fields import Id, Listed, Percent, Positive, Row, Whole, Wholes
from game.content.orders import MAX_PIECES_IN_AN_ORDER


class SmileRow(Row):
    id: Id
    """The activity."""
    targets: Annotated[tuple[Positive, ...], Listed, MinLen(1)]
    """The smiles that each prize takes. The last repeats."""
    pool: Id
    least_budget: Positive
    most_budget: Positive
    """For a target that the table of budgets lacks."""


class SmileMarkRow(Row):
    from_difficulty: Whole
    smiles: Whole
    """On a tray's order whose diff_score, summed, is this or more."""


class SmileBudgetRow(Row):
    smiles: Positive
    budget: Positive
    """The most that the prize for so many smiles may be worth."""


class SmileReturnRow(Row):
    from_level: Positive
    percent: Whole
    """A prize's budget, as a share of the energy in the orders that earned it."""


class HoardRow(Row):
    id: Id
    """The activity."""
    most_open: Positive


class HoardOrderRow(Row):
    strategy: Id
    """Sets its difficulty, cooldown and daily limit."""
    activity: Id
    from_level: Positive = 1
    percent: Percent
    """The chance that a served order calls for one. The rows are tried from the top."""
    pool: Id
    return_percent: Whole
    """Its prize's budget, as a share of its energy."""


class LadderRow(Row):
    id: Id
    """The activity."""
    duration_s: Positive
    """From signing up."""


class RungRow(Row):
    activity: Id
    rung: Positive
    difficulties: Annotated[Wholes, MinLen(1), MaxLen(MAX_PIECES_IN_AN_ORDER)]
    """The diff_level of each piece."""
    smiles: Whole
    return_percent: Whole
    """The share of its energy that serving it gives back."""
