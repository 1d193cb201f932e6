"""Tables of the card album. Every season has the same sets, with names and pictures of its own."""

from typing import Annotated

from annotated_types import Le, MinLen

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Ids, Listed, Positive, Row

MOST_STARS = 5


class AlbumRow(Row):
    """The odds of each album, and its gift.

    A card is drawn in two steps: its stars, and then a card with that many.
    """

    id: Id
    """The activity. Its grand prize is for each full album."""
    welcome: Rewards
    """The gift at the start of a season."""
    star_weights: Annotated[tuple[Positive, ...], Listed, MinLen(MOST_STARS)]
    """The weights with which a card of one star is drawn, of two, and so on up to five."""
    last_card_percent: Positive
    """What the weight of the last card that a set lacks is scaled to."""
    high_stars: Annotated[Positive, Le(MOST_STARS)]
    """The fewest stars of the card that some packs are sure to hold."""


class SeasonRow(Row):
    """The seasons of the album.

    A season is a theme with a row here, a dated window, a face for each card, and the texts of its
    sets and cards. No season may fall on the return of another, so a new one means setting every
    season's every_days to the days of all of them.
    """

    id: Id
    """The theme."""
    badges: Ids
    """The looks that the first full album of a season earns, the second, and so on."""


class CardSetRow(Row):
    """The sets of each album. The name of one is the text card.THEME.SET."""

    activity: Id
    """The album."""
    set: Positive
    """Its place in the album, from 1."""
    rewards: Rewards
    """The prize for all of its cards."""


class CardRow(Row):
    """The cards of each album. The name of one is the text card.THEME.SET.CARD."""

    activity: Id
    """The album."""
    set: Positive
    """The set that it belongs to."""
    card: Positive
    """Its place in the set, from 1."""
    stars: Annotated[Positive, Le(MOST_STARS)]
    """Its rarity, and the stars that a duplicate turns into."""
    gold: Flag = False
    """Only some packs hold it."""

    @property
    def key(self) -> str:
        return f"{self.set}.{self.card}"


class StarChestRow(Row):
    """What the stars of duplicates buy."""

    chest: Positive
    """Its number, from 1."""
    stars: Positive
    """Its price."""
    rewards: Rewards
    """What it gives."""
