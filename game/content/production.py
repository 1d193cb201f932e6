"""Tables of the stages that decide what a generator drops."""

from typing import Annotated

from annotated_types import Le, MinLen

from game.content.fields import Id, Percent, Positive, Row, Weights, Whole, Wholes, Word

BasisPoints = Annotated[Whole, Le(10_000)]
"""Hundredths of a percent."""


class PatchRow(Row):
    """Generators whose first drop ever is fixed."""

    id: Id
    """The generator."""
    piece: Id
    """The piece that it drops the first time."""


class BoostRow(Row):
    """The energy multipliers that a player can set."""

    multiplier: Annotated[Positive, Le(1024)]
    """A power of two. Each doubling of the energy lifts the drop by one level."""
    unlock: Annotated[Id, Word]
    """The row of the table of unlocks that opens it."""
    least_energy: Whole
    """With less energy than this, the boost steps down."""


class DrawSettings(Row):
    """The ordinary draw: how the side chain makes up for being missed.

    The draw picks a chain and then a level, by weight. The make-up counts the energy spent on main
    drops at any generator that has a side chain. An order lacks a chain if the lower pieces in
    stock would not merge up to what it wants.
    """

    make_up: Whole
    """The weight that the side chain gains for each energy spent since it last dropped."""
    high_make_up: Whole
    """In place of make_up, while an order lacks the side chain and the main chain has had a run."""
    low_make_up: Whole
    """In place of make_up, while no order lacks the side chain."""
    window: Annotated[Positive, Le(1000)]
    """How many of a generator's last drops are looked at for a run of the main chain."""
    main_share_percent: Percent
    """A run is at least this percentage of main drops in the window."""
    automatic_interval_s: Positive
    """How often automatic generators look for room, in seconds."""


class LuckySettings(Row):
    """The chance of a Lucky drop, the waits after one, and which pieces it favours."""

    most_chance_bp: BasisPoints
    """The chance that Lucky nears as orders lack more and more, in hundredths of a percent."""
    curve_percent: Whole
    """K as a percentage, in: chance = base + (most - base) * (1 - (gap + 1) ** -K). The gap is the
    energy that open orders want of the generator's chains, less what the board holds of them."""
    cooldowns_s: Annotated[Wholes, MinLen(1)]
    """The seconds to wait after the day's first Lucky drop, its second, and so on. The last
    repeats."""
    target_factor: Whole
    """Multiplies the weight of a Lucky piece that an order wants."""
    valid_factor: Whole
    """Multiplies the weight of a Lucky piece whose chain an order wants at a higher level."""
    invalid_factor: Whole
    """Multiplies the weight of a Lucky piece that no order can use."""


class LuckyRow(Row):
    """The generators that can be lucky, and what they drop then."""

    id: Id
    """The generator."""
    chance_bp: BasisPoints
    """The chance of a Lucky drop while orders lack nothing, in hundredths of a percent."""
    pity: Positive
    """A tap that takes its family past this much energy with no Lucky drop is lucky. That holds
    during Lucky's wait too. If no order can use a Lucky drop, it stays due."""
    drops: Weights
    """The weights of its Lucky drops, by piece, before the boost."""


class DdaSettings(Row):
    """Dynamic difficulty: when it helps or blocks, and by how much.

    DDA gives a tap one of three directions. help follows a spending of gems. force_block holds back
    the side chain that a nearly done order lacks. force_help comes after the block, and gives only
    unboosted side drops until the order has enough.
    """

    excited_gems: Positive
    """Spending this many gems within excited_window_s starts a period of help."""
    excited_window_s: Positive
    """The seconds over which spent gems add up towards a period of help."""
    excited_s: Positive
    """How long a period of help lasts, in seconds."""
    near_units: Positive
    """An order is nearly done if all it lacks is this many first-level side pieces, or fewer."""
    block_energy_min: Whole
    """The least energy for which a block holds the side chain back."""
    block_energy_max: Whole
    """The most energy for which a block holds the side chain back."""
    help_chain_percent: Positive
    """While helping, scales the weight of a chain that an order lacks."""
    help_higher_percent: Positive
    """While helping, scales the weight of each drop above the lowest of its chain."""
    help_lucky_percent: Whole
    """While helping, scales Lucky's base chance."""


class ForceBlockRow(Row):
    """How much DDA may block, by player level."""

    from_level: Positive
    """The player level from which the row holds. Below the lowest, nobody is blocked."""
    daily_energy: Whole
    """No block starts once this much energy has been spent under blocks today."""
    interval_s: Whole
    """The least seconds from the start of one block to the start of the next."""


class SpecialLuckyRow(Row):
    """How often DDA's help may drop the very piece that an order lacks, by player level.

    It drops the cheapest such piece, with no boost.
    """

    from_level: Positive
    """The player level from which the row holds."""
    interval_s: Whole
    """The least seconds between two SpecialLucky drops."""
    daily_limit: Whole
    """The most SpecialLucky drops in a day."""
    highest_level: Positive
    """The highest level of piece that SpecialLucky may drop."""
