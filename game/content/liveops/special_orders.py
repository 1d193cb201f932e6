"""Tables of the activities that change orders."""

from typing import Annotated

from annotated_types import Le, MaxLen, MinLen

from game.content.fields import Flag, Id, Listed, Percent, Positive, Row, Whole, Wholes
from game.content.orders import MAX_PIECES_IN_AN_ORDER


class SmileRow(Row):
    """The activities in which orders carry smiles, and a full jar of them pays pieces."""

    id: Id
    """The activity."""
    targets: Annotated[tuple[Positive, ...], Listed, MinLen(1)]
    """The smiles that each prize takes. The last repeats."""
    pool: Id
    """The pool that its prizes are drawn from."""
    least_budget: Positive
    """The least that a prize's budget may be, in the scores of the pool's pieces."""
    most_budget: Positive
    """The most that a prize's budget may be, for a target that the table of budgets lacks."""

    batches: Flag = False
    """Orders come in batches that fill the jar, and the table of smile batches sets the rest."""


class SmileBatchRow(Row):
    """How smiles work where they come in batches, by player level.

    A batch's orders share the jar's target by their cost. Orders between batches have no smiles,
    and one that leaves unserved hands its smiles to the next. A full jar deals the next batch, and
    its prize is pieces that go into those orders, lacking ones first. A game that takes up batches,
    or leaves them, keeps its jar.
    """

    from_level: Positive
    """The player level from which the row applies. The first row holds below its level too."""
    average_tenths: Positive
    """The average smiles on an order, in tenths. A jar takes this for each tray, rounded."""
    most_smiles: Annotated[Positive, Le(9)]
    """The most smiles on one order."""
    steady_trays: Positive
    """How many trays, from the heaviest, refill between batches. The others wait for the next."""
    return_percent: Annotated[Whole, Le(100)]
    """A jar's prize, as a percent of the energy that the next batch's orders cost."""


class SmileMarkRow(Row):
    """The smiles that an order in a tray carries. The highest row that is reached applies."""

    from_difficulty: Whole
    """The least sum of diff_score over the order's pieces."""
    smiles: Whole
    """The smiles on such an order."""


class SmileBudgetRow(Row):
    """The most that a jar's prize may be worth, by the size of the jar."""

    smiles: Positive
    """The smiles that fill the jar."""
    budget: Positive
    """The most that its prize may be worth, in the scores of the pool's pieces."""


class SmileReturnRow(Row):
    """How much of the orders' energy a jar of smiles gives back, by player level."""

    from_level: Positive
    """The player level from which the row applies."""
    percent: Whole
    """A prize's budget, as a percent of the energy in the orders that earned it."""


class HoardRow(Row):
    """The activities in which a served order may call up a harder one with a prize.

    The order waits for a tray that lists its strategy to fall empty. Its guest leaves at the end.
    """

    id: Id
    """The activity."""
    most_open: Positive
    """The most of its orders that are open at once."""


class HoardOrderRow(Row):
    """The kinds of order that a chest-order activity calls up."""

    strategy: Id
    """The strategy that sets its difficulty, cooldown and daily limit."""
    activity: Id
    """The activity that calls for it."""
    from_level: Positive = 1
    """The player level from which it may be called for."""
    percent: Percent
    """The percent chance that a served order calls for one. The rows are tried from the top."""
    pool: Id
    """The pool that its prize is drawn from."""
    return_percent: Whole
    """Its prize's budget, as a percent of the order's energy."""


class LadderRow(Row):
    """The activities that are a short row of orders against the clock."""

    id: Id
    """The activity."""
    duration_s: Positive
    """The seconds that the player has, from signing up."""


class RungRow(Row):
    """The orders of a ladder, one after another."""

    activity: Id
    """The ladder that it belongs to."""
    rung: Positive
    """Its place on the ladder, from 1."""
    difficulties: Annotated[Wholes, MinLen(1), MaxLen(MAX_PIECES_IN_AN_ORDER)]
    """The diff_level of each of the order's pieces."""
    smiles: Whole
    """The smiles that serving it gives."""
    return_percent: Whole
    """The percent of the order's energy that serving it gives back."""
