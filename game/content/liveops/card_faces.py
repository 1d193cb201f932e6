"""The table from which the picture of each card is put together."""

from typing import Annotated

from game.content.fields import Id, Positive, Row, Trimmed


class CardFaceRow(Row):
    """The picture on each card of each season."""

    theme: Id
    """The season."""
    set: Positive
    """The number of the set."""
    card: Positive
    """The number of the card in its set."""
    subject: Annotated[str, Trimmed]
    """The drawing in the middle, such as pieces/FoodA05."""
