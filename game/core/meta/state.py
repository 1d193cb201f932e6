"""The saved state of the daily systems.

An id that the tables have lost stays here unread, and counts again when its row returns.
"""

from dataclasses import field

from game.base.record import mutable, record
from game.base.units import DAY, Count, Millis
from game.content.liveops.activities import Deed
from game.content.meta.companions import Trick
from game.content.meta.perks import Perk
from game.content.meta.welcome import Book, Greeting
from game.core.economy.events import Cause


@record
class Receipt:
    at: Millis
    cause: Cause
    reason: str
    """What within the cause: a level, a build point, a theme, a product, a chore and so on."""
    items: tuple[tuple[str, int], ...]
    """What was paid out has a negative amount."""


@mutable
class SignInRound:
    number: Count
    """From zero, and on through every repeat."""
    began_at: Millis
    signed: list[Count] = field(default_factory=list)


@mutable
class Glow:
    """A newcomer's or a returner's boost that has been lit."""

    greeting: Greeting
    until: Millis
    hauls: Count = 0
    """Those that it has added to, as with the rests."""
    rests: Count = 0


@mutable
class Greetings:
    last_played: Millis | None = None
    newcomer_lit: bool = False
    has_returned: bool = False
    """From a long absence, and has not lit the boost for it."""
    glow: Glow | None = None


@mutable
class Errand:
    """A chore that has been dealt, or an achievement that has shown."""

    id: str
    start: Count
    """The tally of its deed from which it counts."""
    deed: Deed
    done: bool = False
    claimed: bool = False


@mutable
class ChoreSheet:
    until: Millis
    chores: list[Errand]
    bonus_claimed: bool = False


@mutable
class Achievements:
    shown: dict[str, Errand] = field(default_factory=dict)
    day_ends_at: Millis = 0


@mutable
class Patrol:
    since: Millis | None = None
    """None until the sled is first sent out."""
    rounds: Count = 0
    """All that have been hauled, so that a find which takes many is never lost between hauls."""


@mutable
class Pets:
    levels: dict[str, Count] = field(default_factory=dict)
    chosen: str | None = None
    charges: dict[Trick, Count] = field(default_factory=dict)
    """Of the chosen one's skills."""


@mutable
class Friendship:
    level: Count = 0
    hearts: Count = 0
    """Towards the next level."""


@mutable
class PiggyBank:
    broken: Count = 0
    added: Count = 0
    """The gems on top of those that it starts with."""
    full_at: Millis | None = None
    rests_until: Millis = 0


@mutable
class Exchange:
    edition: str
    closes_at: Millis | None
    traded: dict[str, Count] = field(default_factory=dict)


@mutable
class Market:
    piggy: PiggyBank = field(default_factory=PiggyBank)
    exchange: Exchange | None = None
    card_until: Millis = 0
    card_claimed_at: Millis | None = None
    points: Count = 0
    points_claimed: Count = 0
    """The points of the last prize that was claimed."""


@mutable
class Meta:
    pouch: dict[str, Count] = field(default_factory=dict)
    tally: dict[Deed, Count] = field(default_factory=dict)
    receipts: list[Receipt] = field(default_factory=list)
    books: dict[Book, SignInRound] = field(default_factory=dict)
    greetings: Greetings = field(default_factory=Greetings)
    chores: dict[str, ChoreSheet] = field(default_factory=dict)
    achievements: Achievements = field(default_factory=Achievements)
    patrol: Patrol = field(default_factory=Patrol)
    pity: dict[str, Count] = field(default_factory=dict)
    pets: Pets = field(default_factory=Pets)
    friends: dict[str, Friendship] = field(default_factory=dict)
    favours: dict[Perk, Count] = field(default_factory=dict)
    collections: list[str] = field(default_factory=list)
    carried: dict[Perk, Count] = field(default_factory=dict)
    """The thousandths that each perk has earned towards its next whole coin, energy or heart."""
    market: Market = field(default_factory=Market)

    def move_days(self, midnight: Millis, shift: Millis) -> None:
        """The next midnight has moved by so much. What goes by the day stays on its own day."""
        for book in self.books.values():
            book.began_at += shift
        for sheet in self.chores.values():
            sheet.until += 0 if (sheet.until - midnight) % DAY else shift
        if self.achievements.day_ends_at:
            self.achievements.day_ends_at += shift
        if self.market.card_until:
            self.market.card_until += shift
        if self.market.card_claimed_at is not None:
            self.market.card_claimed_at += shift
