"""Tables of what an activity is, how it looks, and what scores in it."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Day, Flag, Id, Ids, Listed, Positive, Row, Trimmed, Whole, Word
from game.content.scenery import Colour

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


class LiveOpsSettings(Row):
    anchor: Day
    """The first day of some 28-day cycle."""
    ahead_s: Whole
    """The art of an activity is rendered when it could open within this time."""
    ahead_from_level: Positive


class LevelEtaRow(Row):
    from_level: Positive
    hours: Whole
    """How long each level takes from this one on, as a guess at when an activity will unlock."""


class ActivityRow(Row):
    id: Id
    mechanic: Annotated[Mechanic, Word]
    enabled: Flag = True
    unlock: Annotated[Id, Word]
    """Its row in the table of unlocks."""
    sources: Annotated[tuple[Annotated[Deed, Word], ...], Listed] = ()
    """What scores its points."""
    follows: Ids = ()
    """It opens and closes with whichever of these is running."""
    settling_s: Whole = 0
    """How long after its end a prize waits to be claimed, before it is paid unasked."""
    grand_prize: Rewards = Field(default_factory=dict)
    """For finishing all of it."""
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


class ThemeRow(Row):
    """Its texts are theme.ID and theme.ID.intro."""

    id: Id
    """A window whose id is this, or this with _ and more, has the theme."""
    art: Id | None = None
    """Its folder in assets/art/events, if that is not named by its id."""
    colour: Colour
    host: Id
    """The one of the cast who explains it."""
    token: Annotated[str, Trimmed] | None = None
    """The picture of a point, if that is not its folder's token.svg."""
    speeches: Flag = False
    """The host has a line for each stage: theme.ID.N."""
    storm: Flag = False
    """While it runs, frost creeps over the window and the wind blows."""


class TicketRow(Row):
    id: Id
    """The piece. The other fields are its points: when served, merged into, bought or dropped."""
    order_a: Whole = 0
    order_b: Whole = 0
    order_c: Whole = 0
    order_d: Whole = 0
    order_e: Whole = 0
    merge_score: Whole = 0
    merge_race: Whole = 0
    shop_score: Whole = 0
    bubble_score: Whole = 0
    drop_score: Whole = 0
