"""Tables of what an activity is, how it looks, and what scores in it."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import (
    Colour,
    Day,
    Flag,
    Id,
    Ids,
    Listed,
    Positive,
    Row,
    Trimmed,
    Whole,
    Word,
)

Location = Annotated[Whole, Le(2)]


class Mechanic(StrEnum):
    TRACK = auto()
    TOKEN_TRACK = auto()
    FRENZY = auto()
    TASKS = auto()
    RANKING = auto()
    RACE = auto()
    ESCAPE = auto()
    SMILES = auto()
    CHEST_ORDERS = auto()
    LADDER = auto()
    LOGIN = auto()
    PASS = auto()
    BOARDS = auto()
    SEASON = auto()
    DICE = auto()
    ALBUM = auto()
    PACK = auto()
    LEVEL_PACKS = auto()
    ROTATING_PACKS = auto()
    CHAIN = auto()


OFFERS = (Mechanic.PACK, Mechanic.LEVEL_PACKS, Mechanic.ROTATING_PACKS, Mechanic.CHAIN)


class Segment(StrEnum):
    EVERYONE = auto()
    SILENCE = auto()


class Deed(StrEnum):
    """What an activity can count. The first ten are the columns of the ticket rates."""

    ORDER_A = auto()
    ORDER_B = auto()
    ORDER_C = auto()
    ORDER_D = auto()
    ORDER_E = auto()
    MERGE_SCORE = auto()
    MERGE_RACE = auto()
    SHOP_SCORE = auto()
    BUBBLE_SCORE = auto()
    DROP_SCORE = auto()

    ORDERS = auto()
    MERGES = auto()
    DROPS = auto()
    BUILDS = auto()
    COINS = auto()
    """From orders and from coin pieces. A prize or a sale does not count."""
    ENERGY_SPENT = auto()
    GEMS_SPENT = auto()
    BUBBLES = auto()
    SHOPPING = auto()
    CHEST_TAPS = auto()
    SMILES = auto()
    TOKENS = auto()
    PURCHASES = auto()
    VISITS = auto()
    """Days on which the player has played."""
    SIGN_INS = auto()
    CHORES = auto()
    HAULS = auto()
    WISHES = auto()
    TRICKS = auto()


class LiveOpsSettings(Row):
    """The start of the activities' cycle, and how far they look ahead and back."""

    anchor: Day
    """Day 1 of some 28-day cycle of the loop schedule."""
    ahead_s: Whole
    """The art of an activity is rendered once it could open within this many seconds."""
    ahead_from_level: Positive
    """The player level from which art is rendered ahead."""
    recent_days: Positive
    """The days for which a payment counts in the average price, and against the segment silence."""


class LevelEtaRow(Row):
    """A guess at the pace of levels, to tell which activities will unlock soon."""

    from_level: Positive
    """The player level from which the row applies."""
    hours: Whole
    """The hours that each level takes."""


class ActivityRow(Row):
    """Every live event: its mechanic, its gate, what scores in it, and where its icon stands."""

    id: Id
    """The name by which schedules and the tables of its mechanic refer to it."""
    mechanic: Annotated[Mechanic, Word]
    """The rules that it plays by, which decide what other tables it needs rows in."""
    enabled: Flag = True
    """Off, it never opens."""
    unlock: Annotated[Id, Word]
    """The row of the table of unlocks that gives its player level."""
    segment: Annotated[Segment, Word] = Segment.EVERYONE
    """Who gets it. silence is the players with no recent payment. A purchase takes it away from a
    player who has not yet scored in it."""
    sources: Annotated[tuple[Annotated[Deed, Word], ...], Listed] = ()
    """The deeds that score its points. The first ten score their column of the table of tickets.
    coins counts those from orders and coin pieces. energy_spent, gems_spent, smiles and tokens
    count the amount, and the rest one each. visits counts days of play, for the tasks of a list or
    a pass only."""
    follows: Ids = ()
    """It opens and closes with whichever of these activities is running. It takes its theme from a
    permanent row."""
    settling_s: Whole = 0
    """Seconds after its end in which a prize waits to be claimed, before it is paid unasked. Its
    next window ends that time early."""
    grand_prize: Rewards = Field(default_factory=dict)
    """The rewards for finishing all of it."""
    pops_up: Flag = False
    """Its screen opens by itself for each prize."""
    advert: Flag = False
    """Watching an advert multiplies a prize."""
    home_location: Location = 1
    """Its icon at home: 1 on the left, 2 on the right, 0 for none."""
    board_location: Location = 1
    """Its icon beside the board: group 1 comes before group 2. 0 for none."""
    weight: Whole = 0
    """Within a location, heavier icons come first."""

    @property
    def has_an_icon(self) -> bool:
        return bool(self.home_location or self.board_location)


class ThemeRow(Row):
    """The looks that activities take. The texts of a theme are theme.ID and theme.ID.intro."""

    id: Id
    """A window whose id is this, or this with _ and more, has the theme."""
    art: Id | None = None
    """Its folder in assets/art/events, if that is not named by its id."""
    colour: Colour
    """The colour of its screen, such as #2c9aa0."""
    host: Id
    """The one of the cast who explains it."""
    token: Annotated[str, Trimmed] | None = None
    """The picture of a point, if that is not its folder's token.svg."""
    speeches: Flag = False
    """The host has a line for each stage: the text theme.ID.STAGE."""
    storm: Flag = False
    """While it runs, frost creeps over the window and the wind blows."""


class TicketRow(Row):
    """The points that each piece scores, in the activities that name a column as a source."""

    id: Id
    """The piece."""
    order_a: Whole = 0
    """Its points when served in an order, for the source order_a."""
    order_b: Whole = 0
    """Its points when served in an order, for the source order_b."""
    order_c: Whole = 0
    """Its points when served in an order, for the source order_c."""
    order_d: Whole = 0
    """Its points when served in an order, for the source order_d."""
    order_e: Whole = 0
    """Its points when served in an order, for the source order_e."""
    merge_score: Whole = 0
    """Its points when a merge makes it, for the source merge_score."""
    merge_race: Whole = 0
    """Its points when a merge makes it, for the source merge_race."""
    shop_score: Whole = 0
    """Its points when bought in the shop, for the source shop_score."""
    bubble_score: Whole = 0
    """Its points when bought out of a bubble, for the source bubble_score."""
    drop_score: Whole = 0
    """Its points when a generator drops it, for the source drop_score."""
