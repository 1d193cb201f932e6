"""All that changes in play. These same classes are the save format."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated

from annotated_types import Interval

from game.base.chance import Chance
from game.base.record import mutable, record
from game.base.units import DAY, LAST_MOMENT, Count, Millis
from game.content.flows import PopupKind
from game.core.activities.progress import BoardsProgress
from game.core.activities.state import Activities, Run
from game.core.board.state import MAIN, Board, Piece, PlacedPiece, Sale
from game.core.bonuses.state import Bonuses
from game.core.daily.state import Today
from game.core.economy.state import Wallet
from game.core.guide.state import Guide
from game.core.meta.state import Meta
from game.core.orders.state import Order, OrderBook
from game.core.player.state import Inbox, Profile, Rating
from game.core.production.state import Fortune
from game.core.shop.state import Shop
from game.core.store.state import Store
from game.core.story.state import Story
from game.core.warehouse.state import Warehouse

_ABOUT_A_NUMBER = (PopupKind.LEVEL_UP, PopupKind.WELCOME, PopupKind.BUILD_REWARD)


@record
class DuePopup:
    kind: PopupKind
    subject: str = ""
    """The level reached, the build that paid, the dialogue, the chapter finished, the activity
    that starts or has a result, the theme of one that has been paid out, or the card pack."""
    paid: tuple[tuple[str, Count], ...] = ()
    """What an activity paid as it expired."""
    place: Count = 0
    """The player's final place, if it was a ranking."""
    cards: tuple[tuple[str, bool], ...] = ()
    """What a pack held, each with whether it was new."""

    def __post_init__(self) -> None:
        if self.kind in _ABOUT_A_NUMBER and not self.subject.isdecimal():
            raise ValueError(f"a {self.kind} popup needs a number")


@mutable
class SetAside:
    """What the save holds and the tables no longer define. It returns when its row does."""

    pieces: list[PlacedPiece] = field(default_factory=list)
    gifts: list[Piece] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)
    points: list[str] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)


@mutable
class GameState:
    epoch: Annotated[Millis, Interval(ge=-LAST_MOMENT, le=LAST_MOMENT)]
    """The UTC moment at which `now` was zero. Moving it moves a game in time, timers and all."""
    now: Annotated[Millis, Interval(ge=0, le=LAST_MOMENT)]
    """Game time. Every deadline in the state is on this clock."""
    chance: Chance
    wallet: Wallet
    boards: dict[str, Board]
    gifts: list[Piece] = field(default_factory=list)
    warehouse: Warehouse = field(default_factory=Warehouse)
    last_sale: Sale | None = None
    discovered: dict[str, Millis] = field(default_factory=dict)
    fortune: Fortune = field(default_factory=Fortune)
    bonuses: Bonuses = field(default_factory=Bonuses)
    shop: Shop = field(default_factory=Shop)
    today: Today = field(default_factory=Today)
    orders: OrderBook = field(default_factory=OrderBook)
    story: Story = field(default_factory=Story)
    popups: list[DuePopup] = field(default_factory=list)
    guide: Guide = field(default_factory=Guide)
    profile: Profile = field(default_factory=Profile)
    inbox: Inbox = field(default_factory=Inbox)
    rating: Rating = field(default_factory=Rating)
    activities: Activities = field(default_factory=Activities)
    store: Store = field(default_factory=Store)
    meta: Meta = field(default_factory=Meta)
    set_aside: SetAside = field(default_factory=SetAside)

    def __post_init__(self) -> None:
        if MAIN not in self.boards:
            raise ValueError("the main board is missing")
        if any(name != board.id for name, board in self.boards.items()):
            raise ValueError("a board's id differs from its key")
        if not 0 <= self.utc <= LAST_MOMENT:
            raise ValueError("the clock is outside the calendar")

    @property
    def utc(self) -> Millis:
        return self.epoch + self.now

    @property
    def day(self) -> int:
        return (self.epoch + self.now) // DAY

    @property
    def account_day(self) -> int:
        """The day of the game's start is 1."""
        return self.days_since(0) + 1

    def days_since(self, moment: Millis) -> int:
        """The midnights that have passed."""
        return self.day - (self.epoch + moment) // DAY

    @property
    def next_midnight(self) -> Millis:
        return (self.day + 1) * DAY - self.epoch

    @property
    def time_to_midnight(self) -> Millis:
        return self.next_midnight - self.now

    def every_board(self) -> Iterator[Board]:
        """Those of events too, also of the ones that are set aside."""
        yield from self.boards.values()
        for run in (*self.activities.runs.values(), *self.set_aside.runs):
            if isinstance(run.progress, BoardsProgress):
                yield from run.progress.boards

    def move_to(self, utc: Millis) -> None:
        """As if it had been saved at that moment."""
        midnight = self.next_midnight
        self.epoch = utc - self.now
        self.today.day = self.day
        self.meta.move_days(midnight, self.next_midnight - midnight)
