"""The guest book, the boosts, the chores and the achievements."""

import pygame

from game.base.units import DAY
from game.content.economy import Currency
from game.content.meta.welcome import Book, Greeting
from game.core.cheats import Give
from game.meta.achievements import shown_of
from game.meta.chores import chores_of, lists_in_hand
from game.meta.errands import Task
from game.meta.upkeep import refresh
from game.ui.meta.rooms import Room
from game.ui.meta.screens.achievements import AchievementsScreen
from game.ui.meta.screens.boosts import BoostsScreen
from game.ui.meta.screens.chores import ChoresScreen
from game.ui.meta.screens.sign_in import SignInScreen
from game.ui.popups.confirm import ConfirmPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.rooms import enter_room, settle_at_home, step_into
from game.ui.smoke.step import shows


@shows(SignInScreen)
def guest_book(driver: Driver) -> None:
    enter_room(driver, Room.SIGN_IN, SignInScreen)
    driver.click("claim")
    driver.wait(0.2)
    driver.photo("stamping")
    week = driver.game.state.meta.books[Book.VALLEY]
    signed = week.signed
    expect(signed == [1], "the first day to be signed")
    week.began_at -= 3 * DAY  # Moving the clock would move it for every later step too.
    driver.arrange(Give(Currency.GEM, 100))
    driver.wait(0.5)
    driver.photo("missed")
    driver.click("make_up.2")
    driver.see(ConfirmPopup)
    driver.photo("make_up")
    expect(signed == [1], "nothing to be bought before it is confirmed")
    driver.click("confirm")
    driver.click("day.4")
    expect(signed == [1, 2, 4], "a day to be made up, and today signed")
    driver.wait(0.7)
    driver.photo("signed")
    driver.click("close")


def count_up(driver: Driver, task: Task, share: float = 1) -> None:
    """In place of the hours of play that it would take."""
    tally, errand = driver.game.state.meta.tally, task.errand
    mark = errand.start + int(share * task.row.amount)
    tally[errand.deed] = max(tally.get(errand.deed, 0), mark)
    refresh(driver.game.world)
    driver.arrange(Give(Currency.COIN, 0))


@shows(ChoresScreen)
def chores(driver: Driver) -> None:
    settle_at_home(driver)
    world = driver.game.world
    first, second, *_ = (row.id for row in lists_in_hand(world))
    count_up(driver, chores_of(world, first)[0])
    driver.wait(0.3)
    expect(driver.app.tidings.showing, "to be told of it at home")
    driver.photo("tiding")
    count_up(driver, chores_of(world, first)[1], 0.5)
    step_into(driver, Room.CHORES, ChoresScreen)
    driver.photo("daily")
    driver.click("claim.1")
    expect(chores_of(world, first)[0].errand.claimed, "the chore to be claimed")
    old = chores_of(world, first)[2].row
    driver.click("reroll.3")
    expect(chores_of(world, first)[2].row != old, "another chore in its place")
    driver.click(f"tab.{second}")
    driver.photo("weekly")
    for task in chores_of(world, second):
        count_up(driver, task)
    driver.photo("bonus")
    driver.click("claim")
    expect(world.state.meta.chores[second].bonus_claimed, "the bonus to be paid with the rest")
    driver.click("play")
    driver.see(BoardPage)


@shows(AchievementsScreen)
def achievements(driver: Driver) -> None:
    world = driver.game.world
    first, second, *_ = world.content.meta.achievement_chains
    for _ in second:
        count_up(driver, shown_of(world, second)[-1])
    count_up(driver, shown_of(world, first)[0])
    step_into(driver, Room.ACHIEVEMENTS, AchievementsScreen)
    driver.photo("due")
    driver.click(f"claim.{first[0].id}")
    expect(shown_of(world, first)[0].errand.claimed, "the first tier to be claimed")
    expect(shown_of(world, second)[0].is_claimable, "the others to wait")
    driver.click("claim")
    expect(shown_of(world, second)[-1].errand.claimed, "a whole chain to be claimed at once")
    driver.wait(0.5)
    driver.photo("claimed")
    driver.click("close")


@shows(BoostsScreen)
def boosts(driver: Driver) -> None:
    enter_room(driver, Room.BOOSTS, BoostsScreen)
    world, greetings = driver.game.world, driver.game.state.meta.greetings
    driver.photo("unlit")
    driver.click("claim")
    expect(greetings.newcomer_lit, "the lantern to be lit")
    driver.wait(0.6)
    driver.photo("lantern")
    returner = world.content.meta.greetings[Greeting.RETURNER]
    greetings.glow, greetings.has_returned = None, True
    driver.arrange(Give(Currency.COIN, 0))
    driver.photo("returned")
    driver.click("claim")
    driver.locate("chores")
    driver.photo("kettle")
    driver.click("chores")
    row = driver.see(ChoresScreen).chosen
    expect(row and row.id == returner.chores, "the returner's chores")
    driver.photo("chores")
    driver.key(pygame.K_ESCAPE)
    driver.click("close")
    greetings.glow = None  # It would double the hauls of later steps.


STEPS = (chores, achievements, guest_book, boosts)
