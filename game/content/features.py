"""Tables that say which rules are in play, and from which level."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated

from game.content.fields import Flag, Id, Positive, Row, Trimmed, Word


class Switches(Row):
    """Which stages of a tap and which optional rules are on."""

    first_drop_patch: Flag
    """A generator's first drop ever is the piece that the table of patches gives it."""
    dda: Flag
    """Dynamic difficulty. Off, dda_help, dda_block and special_lucky do nothing."""
    dda_help: Flag
    """With dda, a player who has just spent gems gets kinder drops for a while."""
    dda_block: Flag
    """With dda, the side piece that a nearly done order lacks is held back, and then given."""
    down_level: Flag
    """Under a boost, a tap drops a low piece instead if one lacks a twin or an order lacks it. It
    drops the lowest level that the boost would jump whose spare count is odd or negative. That is
    the board's count, less what orders want beyond the warehouse's. The side chain gets the same
    look once the draw has picked it."""
    energy_check: Flag
    """Taps cost energy. Off, they are free."""
    drop_model: Flag
    """The ONNX model that the table drop_model names may choose drops. It needs the extra model."""
    special_lucky: Flag
    """While DDA helps, a tap now and then drops the very piece that an order lacks."""
    lucky: Flag
    """A tap may drop a piece several levels up, by chance or by pity."""
    side_counter: Flag
    """The side chain gains weight with the energy spent since it last dropped."""
    dynamic_make_up: Flag
    """With side_counter, that gain depends on whether an order lacks the side chain."""
    bubbles: Flag
    """A merge may make a copy of its result in a bubble, which gems can buy."""
    one_away_bubbles: Flag
    """A merge always bubbles if its result and the copy would make a piece that an order lacks."""
    merge_rewards: Flag
    """A merge may also give a reward piece."""
    generator_space: Flag
    """Stored fragments add up to a generator, and take no slot. They count in first-level parts,
    and the family's first working generator arrives as a gift."""
    over_limit_orders: Flag
    """A guest comes for any piece too high for ordinary orders. Off, the game warns before a merge
    or a tool makes one."""

    goals: Flag
    """Home shows today's goals, the next step and a preview of tomorrow."""
    sign_in: Flag
    """The guest book pays for each day of a week on which the player signs it."""
    welcome_boosts: Flag
    """A newcomer, or a player back after a long absence, may light a boost."""
    chores: Flag
    """Daily, weekly and longer tasks are dealt, and may be rerolled."""
    achievements: Flag
    """Chains of achievements pay for totals over the whole game."""
    patrol: Flag
    """The sled gathers coins and finds, also while the game is closed."""
    wishing_well: Flag
    """Wishes draw prizes from the well's pools."""
    choice_bundles: Flag
    """A bundle in the pouch can be opened for one prize of the player's choice."""
    companions: Flag
    """Pets can be adopted and levelled, and the chosen one helps on the board."""
    friendship: Flag
    """Orders and treats deepen friendships, which have a sign-in and a shop."""
    wardrobe: Flag
    """Outfits, board skins and titles can be worn, and outfits give perks."""
    collections: Flag
    """A finished collection gives a lasting perk."""
    piggy_bank: Flag
    """A piggy bank fills with gems, and goes on sale when it is full."""
    relay_packs: Flag
    """Free and paid packs are taken in turn."""
    exchange: Flag
    """An event's orders bring tokens, which can be traded until after its end."""
    purchase_points: Flag
    """Purchases in the sandbox store add up to prizes."""
    daily_stall: Flag
    """A stall draws its goods each day, and can be rerolled."""
    first_purchase: Flag
    """A pack is on sale until the player's first purchase."""
    monthly_card: Flag
    """A card pays a reward on each of its days."""
    reward_history: Flag
    """The save keeps the latest rewards, each with its source and reason."""
    share_card: Flag
    """The player can save a picture of their rank and chapter."""
    analytics: Flag
    """Each profile keeps a log for playtests, in the user folder."""


class Feature(StrEnum):
    WAREHOUSE = auto()
    SHOP = auto()
    BUBBLES = auto()
    LUCKY = auto()
    EXCITED_PERIOD = auto()
    MERGE_REWARDS = auto()
    GENERATOR_SPACE = auto()
    RATING = auto()

    GOALS = auto()
    SIGN_IN = auto()
    WELCOME_BOOSTS = auto()
    CHORES = auto()
    ACHIEVEMENTS = auto()
    PATROL = auto()
    WISHING_WELL = auto()
    CHOICE_BUNDLES = auto()
    COMPANIONS = auto()
    FRIENDSHIP = auto()
    WARDROBE = auto()
    COLLECTIONS = auto()
    PIGGY_BANK = auto()
    RELAY_PACKS = auto()
    EXCHANGE = auto()
    PURCHASE_POINTS = auto()
    DAILY_STALL = auto()
    FIRST_PURCHASE = auto()
    MONTHLY_CARD = auto()
    REWARD_HISTORY = auto()
    SHARE_CARD = auto()


class UnlockRow(Row):
    """The player level and the day at which each feature, boost, tray and activity opens."""

    feature: Annotated[Id, Word]
    """A feature that the rules know by name, or one that a boost, tray or activity names."""
    level: Positive
    """The player level at which it opens."""
    day: Positive = 1
    """It also waits for this UTC day of the game, of which the day of its start is 1."""
    switch: Id | None = None
    """While this switch is off, the feature is not announced or taught. A feature with the name
    of a switch needs none."""
    picture: Annotated[str, Trimmed] | None = None
    """A drawing for the level-up popup, which then shows the texts feature.FEATURE and
    feature.FEATURE.means."""


class StateValue(IntEnum):
    """Measures of the game, by the ids under which tables name them."""

    LEVEL = 10001
    ENERGY = auto()
    COINS = auto()
    GEMS = auto()
    EMPTY_CELLS = auto()
    OPEN_ORDERS = auto()
    ENERGY_LACKING = auto()
    ENERGY_SPENT_TODAY = auto()
    GEMS_SPENT_TODAY = auto()
    COINS_EARNED_TODAY = auto()
    MERGES_TODAY = auto()
    ORDERS_SERVED_TODAY = auto()
    DIFFICULTY_TODAY = auto()
