"""Tables of the sled's patrol."""

from game.content.fields import Id, Positive, Row, Whole


class PatrolSettings(Row):
    """The sled's rounds, and the quick patrol.

    Unloading keeps the round under way, the fractions of a coin and the counts towards finds.
    """

    cycle_s: Positive
    """The seconds of one round. Only whole rounds bring anything."""
    most_s: Positive
    """The sled is full after this many seconds."""
    quick_s: Positive
    """A quick patrol, or one for an advert, brings at once what this many seconds would."""
    quick_energy: Whole
    """The energy that a quick patrol costs."""
    quick_limit: Whole
    """The quick patrols of a UTC day. Those for adverts are counted in the table of placements."""


class PatrolRouteRow(Row):
    """The coins that the sled gathers, by the player's chapter."""

    from_chapter: Positive
    """The chapter from which the row applies."""
    coins_per_hour: Whole
    """The coins of an hour, before perks and luck."""


class PatrolFindRow(Row):
    """What else the sled gathers. Of the rows for one item, the latest that applies counts."""

    item: Id
    """The currency, piece or supply."""
    from_chapter: Positive
    """The chapter from which the row applies."""
    every: Positive
    """One is found every so many rounds. The count goes on from one haul to the next."""
    most: Positive
    """The most in one haul."""


class PatrolLuckRow(Row):
    """The multipliers, of which one is drawn for the coins of each haul."""

    percent: Positive
    """The multiplier, as a percentage."""
    weight: Positive
    """Its chance, against the others."""
