"""Tables of currencies, energy, selling and the warehouse."""

from enum import StrEnum

from game.content.fields import Flag, Id, Positive, Row, Whole

MAX_PIECES_IN_A_REWARD = 1000


class Currency(StrEnum):
    COIN = "Coin"
    GEM = "Gem"
    ENERGY = "Energy"


CURRENCIES = {currency.value: currency for currency in Currency}

Rewards = dict[Id, Positive]
"""Amounts by the id of a currency, a piece, a look, a supply or a companion."""


class WalletSettings(Row):
    """What a new game starts with, and how energy returns."""

    starting_coins: Whole
    """The coins of a new game."""
    starting_gems: Whole
    """The gems of a new game."""
    starting_energy: Whole
    """The energy of a new game."""
    energy_cap: Positive
    """Energy regenerates up to here. Rewards may take it higher."""
    energy_interval_s: Positive
    """The seconds between two returns of energy."""
    energy_per_interval: Positive
    """The energy that returns each time."""


class SellSettings(Row):
    """What may be sold, for how much, and when the game asks first."""

    generators_sellable: Flag
    """Spare generators and their fragments may be sold."""
    confirm_generator: Flag
    """Ask before selling a generator or a fragment of one."""
    confirm_ordered: Flag
    """Ask before selling a piece that an open order wants."""
    confirm_hard: Flag
    """Ask before selling a piece that is hard to replace."""
    price_by_level: Flag = False
    """A piece sells for its level less worthless_levels in coins, and not for its sell_price."""
    worthless_levels: Whole = 2
    """With price_by_level, pieces up to this level bring no coins. They can still be discarded."""


class HardPieceRow(Row):
    """Which pieces count as hard to replace, by player level."""

    from_level: Positive
    """The player level from which the row applies."""
    equiv_energy: Positive
    """A piece worth this much energy or more is hard to replace."""


class EnergyPriceRow(Row):
    """What energy costs in gems, as the purchases of a day mount up."""

    purchase: Positive
    """Counts the purchases of one UTC day. The last row repeats."""
    gems: Positive
    """The price in gems."""
    energy: Positive
    """The energy that it buys."""


class WarehouseSlotRow(Row):
    """The slots of the warehouse, and their prices."""

    slot: Positive
    """The number of the slot, from 1."""
    gems: Whole
    """Its price in gems. A new game owns the slots before the first that has a price."""
