"""Today's goals, the doors of the valley, the reward history and the postcard."""

import pygame

from game.content.economy import Currency
from game.core.cheats import Give
from game.meta.goals import todays_goals
from game.meta.records import history
from game.meta.well import Wish, open_pools
from game.ui.meta.doors import doors
from game.ui.meta.home.tomorrow import TomorrowPopup
from game.ui.meta.home.valley import ValleyPopup
from game.ui.meta.rooms import Room
from game.ui.meta.screens.history import HistoryScreen
from game.ui.meta.screens.share import ShareScreen
from game.ui.meta.screens.share.postcard import SIZE
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.rooms import clear_away, enter_room, settle_at_home
from game.ui.smoke.step import shows


def _cards(driver: Driver) -> list[str]:
    names = (f"today.{goal.kind}" for goal in todays_goals(driver.game.world))
    return [name for name in names if name in driver.kit.controls.shown]


@shows(HomePage, TomorrowPopup)
def todays_cards(driver: Driver) -> None:
    settle_at_home(driver)
    cards = _cards(driver)
    expect(len(cards) == len(todays_goals(driver.game.world)) > 1, "a card for each goal")
    driver.photo("home")
    driver.click("today.fold")
    expect(_cards(driver) == cards[:1], "only the next step")
    driver.photo("folded")
    driver.click("today.fold")
    driver.click("today.tomorrow")
    driver.see(TomorrowPopup)
    driver.photo("tomorrow")
    driver.click("close")
    driver.minds_events = True  # The next step may be an event's prize.
    driver.click(cards[0])
    expect(not isinstance(driver.top, HomePage), "the next step to lead somewhere")


@shows(HistoryScreen)
def reward_history(driver: Driver) -> None:
    clear_away(driver)
    world = driver.game.world
    pool = open_pools(world)[0]
    driver.arrange(Give(Currency.GEM, pool.gems), Wish(pool.id))
    screen = enter_room(driver, Room.HISTORY, HistoryScreen)
    expect(screen.entries == history(world), "every entry")
    driver.photo("all")
    driver.click("tab.paid")
    expect(0 < len(screen.entries) < len(history(world)), "the payments alone")
    driver.photo("paid")


@shows(ShareScreen)
def postcard(driver: Driver) -> None:
    screen = enter_room(driver, Room.SHARE, ShareScreen)
    driver.photo("preview")
    driver.click("save")
    expect(screen.saved and pygame.image.load(screen.saved).size == SIZE, "a picture on disk")
    driver.wait(0.5)
    driver.photo("saved")


@shows(ValleyPopup)
def every_door(driver: Driver) -> None:
    settle_at_home(driver)
    driver.game.state.meta.greetings.has_returned = True  # So that a boost is on offer.
    driver.app.stage.forget()
    driver.click("valley")
    driver.see(ValleyPopup)
    driver.photo("valley")
    rooms = [door.room for door in doors(driver.game.world) if not door.lock]
    expect(set(rooms) == set(Room), "a door to each room")
    was_reduced, driver.settings.reduced_motion = driver.settings.reduced_motion, True
    for room in rooms:
        driver.click(f"door.{room}")
        module = type(driver.top).__module__
        expect(module.startswith(f"game.ui.meta.screens.{room}"), f"its door to open {room}")
        driver.key(pygame.K_ESCAPE)
    driver.settings.reduced_motion = was_reduced
    driver.click("close")
    driver.see(HomePage)


STEPS = (todays_cards, reward_history, postcard, every_door)
