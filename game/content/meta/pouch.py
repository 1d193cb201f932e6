"""Tables of what the player keeps in the pouch."""

from typing import Annotated

from annotated_types import MinLen

from game.content.economy import Rewards
from game.content.fields import Id, Positive, Row, Whole

Prize = Annotated[Rewards, MinLen(1)]
Cost = dict[Id, Positive]
"""Amounts by the id of a currency or a supply."""


class SupplyRow(Row):
    """What is kept in the pouch, and takes no cell: tickets, shards, treats and bundles."""

    id: Id
    """The supply, by which a reward may give it. Its name is the text supply.ID."""
    worth: Whole
    """What one is worth in energy, for the ranking of goals."""


class BundleChoiceRow(Row):
    """The prizes of each choice bundle, of which the player takes one.

    A look that the player owns cannot be chosen.
    """

    bundle: Id
    """The supply that is the bundle."""
    choice: Positive
    """Its place among the choices, from 1."""
    rewards: Prize
    """What it gives."""
