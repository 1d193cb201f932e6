"""Tables of the bundles of pieces that are put together within a budget."""

from typing import Annotated

from annotated_types import Le

from game.content.fields import Flag, Id, Ids, Positive, Row, Whole

Few = Annotated[Positive, Le(100)]


class PoolRow(Row):
    id: Id
    fewest: Few
    most: Few
    """A bundle has this many pieces, or fewer if the budget is short."""
    fewest_kinds: Few = 1
    most_kinds: Few
    by_energy: Flag = False
    """A piece costs its equiv_energy, if it has one, and not its score."""
    favours_orders: Flag = False
    """Pieces that fill a gap in the open orders come first."""
    fallback: Id
    """Given when nothing in the pool fits."""


class PoolPieceRow(Row):
    id: Id
    """The piece. A product is left out until the player can make it."""
    score: Positive
    pools: Ids
    most: Whole = 0
    """In one bundle. Zero means no limit."""
