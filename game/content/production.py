"""Tables of the stages that decide what a generator drops."""

from typing import Annotated

from annotated_types import Le, MinLen

from game.content.fields import Id, Percent, Positive, Row, Weights, Whole, Wholes, Word

BasisPoints = Annotated[Whole, Le(10_000)]
"""Hundredths of a percent."""


class PatchRow(Row):
    id: Id
    """The generator."""
    piece: Id
    """Its first drop ever."""


class BoostRow(Row):
    multiplier: Annotated[Positive, Le(1024)]
    """A power of two. Each doubling of the energy lifts the drop by one level."""
    unlock: Annotated[Id, Word]
    """Its row in the table of unlocks."""
    least_energy: Whole
    """With less than this, the boost steps down."""


class DrawSettings(Row):
    make_up: Whole
    """The weight that the side chain gains for each energy spent since it last dropped."""
    high_make_up: Whole
    """In its place, while an order lacks the side chain and the main chain has had a run."""
    low_make_up: Whole
    """In its place, while no order lacks the side chain."""
    window: Annotated[Positive, Le(1000)]
    main_share_percent: Percent
    """A run is this share of main drops in a generator's last `window` draws."""
    automatic_interval_s: Positive
    """How often automatic generators look for room."""


class LuckySettings(Row):
    most_chance_bp: BasisPoints
    curve_percent: Whole
    """K, in: chance = base + (most - base) * (1 - (gap + 1) ** -K)."""
    cooldowns_s: Annotated[Wholes, MinLen(1)]
    """The wait after the day's first Lucky drop, its second, and so on. The last repeats."""
    target_factor: Whole
    """Scales the weight of a piece that an order wants."""
    valid_factor: Whole
    """Of a piece that an order wants at a higher level."""
    invalid_factor: Whole
    """Of any other."""


class LuckyRow(Row):
    id: Id
    """The generator."""
    chance_bp: BasisPoints
    pity: Positive
    """A tap that takes its family past this much energy with no Lucky drop is lucky."""
    drops: Weights


class DdaSettings(Row):
    excited_gems: Positive
    """A spending that brings the total within excited_window_s to this starts a period."""
    excited_window_s: Positive
    excited_s: Positive
    near_units: Positive
    """An order is nearly done if all it lacks is this many first-level side pieces, or fewer."""
    block_energy_min: Whole
    block_energy_max: Whole
    help_chain_percent: Positive
    """While helping, scales the weight of a chain that an order lacks."""
    help_higher_percent: Positive
    """While helping, scales the weight of each drop above the lowest of its chain."""
    help_lucky_percent: Whole


class ForceBlockRow(Row):
    from_level: Positive
    """Below the lowest, nobody is blocked."""
    daily_energy: Whole
    """No block starts once this much energy has been spent under blocks today."""
    interval_s: Whole


class SpecialLuckyRow(Row):
    from_level: Positive
    interval_s: Whole
    daily_limit: Whole
    highest_level: Positive
    """Of the piece that it may drop."""
