"""Tables of the bundles of pieces that are put together within a budget."""

from typing import Annotated

from annotated_types import Le

from game.content.fields import Flag, Id, Ids, Positive, Row, Whole

Few = Annotated[Positive, Le(100)]


class PoolRow(Row):
    """How a prize of several pieces, called a bundle, is put together within a budget.

    Dearer pieces are likelier, so that most of the budget is spent.
    """

    id: Id
    """The name by which prizes and the pieces of the pool refer to it."""
    fewest: Few
    """The low end of the range from which a bundle's count of pieces is drawn."""
    most: Few
    """The high end of that range of counts. A bundle has fewer pieces if the budget is short."""
    fewest_kinds: Few = 1
    """The fewest different pieces that a bundle aims at."""
    most_kinds: Few
    """The most different pieces in a bundle."""
    by_energy: Flag = False
    """A piece costs its equiv_energy, if it has one, and not its score."""
    favours_orders: Flag = False
    """Pieces that fill a gap in the open orders come first."""
    fallback: Id
    """The piece that is given when nothing in the pool fits."""


class PoolPieceRow(Row):
    """The pieces that bundles are made of."""

    id: Id
    """The piece. A product is left out until the player can make it."""
    score: Positive
    """What it takes out of a bundle's budget."""
    pools: Ids
    """The pools that hold it."""
    most: Whole = 0
    """The most copies of it in one bundle. Zero means no limit."""
