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
"""Amounts by the id of a currency, a piece or a look for the profile."""


class WalletSettings(Row):
    starting_coins: Whole
    starting_gems: Whole
    starting_energy: Whole
    energy_cap: Positive
    """Energy regenerates up to here. Rewards may take it higher."""
    energy_interval_s: Positive
    energy_per_interval: Positive


class SellSettings(Row):
    generators_sellable: Flag
    confirm_generator: Flag
    confirm_ordered: Flag
    """Ask before selling a piece that an open order wants."""
    confirm_hard: Flag


class HardPieceRow(Row):
    from_level: Positive
    equiv_energy: Positive
    """From this player level on, a piece worth this much energy or more is hard to replace."""


class EnergyPriceRow(Row):
    purchase: Positive
    """Counts the purchases of one UTC day. The last row repeats."""
    gems: Positive
    energy: Positive


class WarehouseSlotRow(Row):
    slot: Positive
    gems: Whole
    """A new game owns the slots before the first that has a price."""
