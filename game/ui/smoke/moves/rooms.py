"""What the steps of all daily systems do alike."""

from typing import TypeVar

from game.base.units import DAY, Millis
from game.content.content import Content
from game.core.popups import Dismiss
from game.ui.meta.locks import ALL_FEATURES
from game.ui.meta.rooms import Room, open_room
from game.ui.popups.popup import Popup
from game.ui.scene import Place, Scene
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver
from game.ui.smoke.moves.events import (
    clear_popups,
)

S = TypeVar("S", bound=Scene)


def with_every_room(content: Content) -> Content:
    switches = content.tables.switches.model_copy(update=dict.fromkeys(ALL_FEATURES, True))
    return content.but(switches=switches)


def wait_for_every_room(driver: Driver) -> None:
    driver.clock.now += max(driver.game.content.unlock_days.values(), default=0) * DAY
    driver.frame()


def clear_away(driver: Driver) -> None:
    """Whatever the last step has left on screen."""
    driver.minds_events = driver.settings.announcements = False
    while not driver.top.is_page:
        driver.app.stage.scenes.pop()
    driver.kit.effects.clear()  # The last step's prizes would fly through this one's photographs.
    clear_popups(driver)


def settle_at_home(driver: Driver) -> None:
    clear_away(driver)
    if not isinstance(driver.top, HomePage):
        driver.app.stage.go(Place.HOME)
    driver.frame()
    driver.see(HomePage)


def pass_time(driver: Driver, time: Millis) -> None:
    driver.clock.now += time
    driver.frame()
    driver.app.stage.run(Dismiss(everything=True))


def step_into(driver: Driver, room: Room, screen: type[S], subject: str = "") -> S:
    """Without its entrance, whose frames are the dearest of all."""
    open_room(driver.app.stage, room, subject)
    if isinstance(driver.top, Popup):
        driver.top.skip_entrance()
    return driver.see(screen)


def enter_room(driver: Driver, room: Room, screen: type[S]) -> S:
    clear_away(driver)
    return step_into(driver, room, screen)
