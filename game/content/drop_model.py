"""Tables of the stage that lets a trained model choose a drop."""

from game.content.fields import Id, Positive, Row


class DropModelSettings(Row):
    from_level: Positive
    """The player level from which the model is asked."""


class DropModelRow(Row):
    id: Id
    """The generator."""
