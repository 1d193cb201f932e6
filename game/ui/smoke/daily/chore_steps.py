"""The guest book, the boosts, the chores and the achievements."""

from game.base.units import DAY
from game.content.economy import Currency
from game.content.meta.welcome import Book
from game.core.cheats import Give
from game.ui.meta.rooms import Room
from game.ui.meta.screens.sign_in import SignInScreen
from game.ui.popups.confirm import ConfirmPopup
from game.ui.smoke.daily.moves import enter_room, pass_time
from game.ui.smoke.driver import Driver, expect


def guest_book(driver: Driver) -> None:
    enter_room(driver, Room.SIGN_IN, SignInScreen)
    driver.click("claim")
    driver.wait(0.2)
    driver.photo("stamping")
    signed = driver.game.state.meta.books[Book.VALLEY].signed
    expect(signed == [1], "the first day to be signed")
    pass_time(driver, 3 * DAY)
    driver.arrange(Give(Currency.GEM, 100))
    driver.wait(1)
    driver.photo("missed")
    driver.click("make_up.2")
    driver.see(ConfirmPopup)
    driver.photo("make_up")
    expect(signed == [1], "nothing to be bought before it is confirmed")
    driver.click("confirm")
    driver.click("day.4")
    expect(signed == [1, 2, 4], "a day to be made up, and today signed")
    driver.wait(1.4)
    driver.photo("signed")
    driver.click("close")


STEPS = (guest_book,)
