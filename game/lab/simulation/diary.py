"""What one bot's days of play come to. It holds sums, so that it grows by one row a day."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from game.content.economy import Currency

Histogram = Counter[int]
"""How often each value came, to two significant digits."""


def coarse(value: int) -> int:
    """A value as a Histogram keeps it."""
    return value if value < 100 else round(value, 2 - len(str(value)))


class Ending(StrEnum):
    """Why a visit ended."""

    NO_ENERGY = auto()
    RECHARGING = auto()
    """There was energy, and the generators that the orders need were resting."""
    BOARD_FULL = auto()
    NOTHING_TO_DO = auto()
    OUT_OF_TIME = auto()
    """The persona had to go, with things left to do."""


class Day(NamedTuple):
    """Each covers 24 hours from the start. Levels and balances are those at its end."""

    level: int
    chapter: int
    builds: int
    coins: int
    gems: int
    energy: int
    commands: int
    seconds_played: int
    orders_served: int
    order_coins: int
    coins_earned: int
    energy_spent: int
    gems_earned: int
    cents_spent: int
    free_cells: float
    """This and the next three are means over the ends of the day's visits."""
    level_spread: float
    """The standard deviation of the levels of the products on the board."""
    unfinished_stock: float
    """The equiv_energy of the products held that no open order asks for as they are."""
    gifts_waiting: float


@dataclass(slots=True)
class EventRecord:
    """One activity. A run counts once it has ended, if the player was there while it ran."""

    runs: int = 0
    completions: Histogram = field(default_factory=Counter)
    """Percent done, by run. Empty for an activity that has no end, such as a ranking."""
    places: Counter[int] = field(default_factory=Counter)
    """Final places in a ranking, and places in the rounds that were won."""
    rounds_lost: int = 0
    prizes: int = 0
    still_running: int | None = None
    """Percent done of a run that had not ended with the last day; 0 if it has no end."""
    purchases: int = 0
    cents_spent: int = 0


@dataclass(slots=True)
class Diary:
    seed: int
    persona: str
    groups: dict[str, str]
    """By A/B test."""
    days: list[Day] = field(default_factory=list)
    level_seconds: dict[int, int] = field(default_factory=dict)
    """When each level was reached, from the start. The first level is there too."""
    story_finished_s: int | None = None
    stuck_at_s: int | None = None
    """The end of the first visit that left it without a served order for too long."""
    sources: Counter[tuple[Currency, str]] = field(default_factory=Counter)
    """By an activity's id, a Cause, or `card_pack`. `collect` is a piece tapped for currency."""
    sinks: Counter[tuple[Currency, str]] = field(default_factory=Counter)
    free_pieces: Counter[str] = field(default_factory=Counter)
    """The equiv_energy of the products that were given, by an activity's id, a Cause or `chest`."""
    order_costs: Histogram = field(default_factory=Counter)
    """In energy, with the generators held as each order was dealt."""
    order_waits: Histogram = field(default_factory=Counter)
    """Seconds from being dealt to being served, and for those never served, to the last day."""
    visit_seconds: Histogram = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)
    free_cells: Histogram = field(default_factory=Counter)
    """At the ends of visits."""
    events: dict[str, EventRecord] = field(default_factory=dict)

    @property
    def commands(self) -> int:
        return sum(day.commands for day in self.days)
