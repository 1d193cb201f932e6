"""What the steps of all daily systems do alike."""

from typing import TypeVar

from game.base.units import DAY, Millis
from game.core.popups import Dismiss
from game.ui.meta.rooms import Room, open_room
from game.ui.scene import Place, Scene
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver
from game.ui.smoke.event_moves import settle_on_board

S = TypeVar("S", bound=Scene)

_PRESET = "level-35"


def settle_at_home(driver: Driver) -> None:
    """In the game that all these steps share. It has every room open."""
    if driver.session.profile != _PRESET:
        driver.start_over(driver.setup, _PRESET)
        driver.clock.now += max(driver.game.content.unlock_days.values(), default=0) * DAY
        driver.frame()
    driver.minds_events = driver.settings.announcements = False
    settle_on_board(driver)
    driver.app.stage.arrive(driver.app.stage.pages[Place.HOME]())
    driver.see(HomePage)


def pass_time(driver: Driver, time: Millis) -> None:
    driver.clock.now += time
    driver.frame()
    driver.app.stage.run(Dismiss(everything=True))


def enter_room(driver: Driver, room: Room, screen: type[S]) -> S:
    settle_at_home(driver)
    open_room(driver.app.stage, room)
    return driver.see(screen)
