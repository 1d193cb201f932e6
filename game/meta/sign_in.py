"""A round of up to seven days begins with a signature, and then runs by the calendar."""

from typing import NamedTuple

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.features import Feature
from game.content.meta.welcome import Book, SignInRow
from game.core.economy.costs import charge, shortfall_of
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.meta.events import SignedIn
from game.core.meta.state import SignInRound
from game.core.unlocks import bar_on
from game.core.world import World

FEATURE_OF = {Book.VALLEY: Feature.SIGN_IN, Book.FRIENDS: Feature.FRIENDSHIP}


class Page(NamedTuple):
    """The present round of a book, and which of its days today is."""

    round: SignInRound
    """It is in the state only once it has a signature."""
    days: list[SignInRow]
    today: int

    @property
    def is_signed(self) -> bool:
        return self.today in self.round.signed


def _days_of(world: World, book: Book, number: int) -> list[SignInRow]:
    rounds = world.content.meta.books[book]
    return rounds[number % len(rounds)]


def open_page(world: World, book: Book) -> Refusal | Page:
    if barred := bar_on(world, FEATURE_OF[book]):
        return barred
    if book not in world.content.meta.books:
        return Refusal(Reason.SWITCHED_OFF)
    state, number = world.state, 0
    if last := state.meta.books.get(book):
        days, today = _days_of(world, book, last.number), state.days_since(last.began_at) + 1
        if today <= len(days) or today in last.signed:
            return Page(last, days, today)
        number = last.number + 1
    return Page(SignInRound(number, state.now), _days_of(world, book, number), 1)


def has_signed_today(world: World, book: Book) -> bool:
    last = world.state.meta.books.get(book)
    return last is not None and world.state.days_since(last.began_at) + 1 in last.signed


def tomorrows_day(world: World, book: Book, page: Page) -> SignInRow:
    """The day that a player who signs today would sign for tomorrow."""
    ahead = page.days[page.today :] or _days_of(world, book, page.round.number + 1)
    return ahead[0]


@record
class Signing:
    page: Page
    row: SignInRow
    gems: int

    def apply(self, world: World) -> None:
        row, reason = self.row, f"{self.row.book}.{self.row.day}"
        world.state.meta.books[row.book] = self.page.round
        self.page.round.signed.append(row.day)
        world.emit(
            SignedIn(tuple(row.rewards.items()), row.book, row.day, row.day < self.page.today)
        )
        charge(world, {Currency.GEM: self.gems}, Cause.SIGN_IN, reason)
        grant(world, row.rewards, Cause.SIGN_IN, reason)


@record
class SignIn:
    book: Book = Book.VALLEY

    def check(self, world: World) -> Refusal | Signing:
        page = open_page(world, self.book)
        if isinstance(page, Refusal):
            return page
        if page.is_signed:
            return Refusal(Reason.ALREADY_CLAIMED, world.state.time_to_midnight)
        return Signing(page, page.days[page.today - 1], 0)


@record
class MakeUp:
    """Signs for a missed day of this round, for gems."""

    day: int
    book: Book = Book.VALLEY

    def check(self, world: World) -> Refusal | Signing:
        page = open_page(world, self.book)
        if isinstance(page, Refusal):
            return page
        if self.day in page.round.signed:
            return Refusal(Reason.ALREADY_CLAIMED)
        row = next((row for row in page.days[: page.today - 1] if row.day == self.day), None)
        if row is None or (gems := row.make_up_gems) is None:
            return Refusal(Reason.NO_MAKE_UP)
        return shortfall_of(world, {Currency.GEM: gems}) or Signing(page, row, gems)
