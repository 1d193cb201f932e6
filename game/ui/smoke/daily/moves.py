"""What the steps of all daily systems do alike."""

from dataclasses import replace
from typing import TypeVar

from game.base.units import DAY, Millis
from game.core.popups import Dismiss
from game.ui.meta.locks import ALL_FEATURES
from game.ui.meta.rooms import Room, open_room
from game.ui.popups.popup import Popup
from game.ui.scene import Place, Scene
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver
from game.ui.smoke.event_moves import clear_popups

S = TypeVar("S", bound=Scene)

_PRESET = "level-35"


def join_game(driver: Driver) -> None:
    """The one that all these steps share. It has every room open, whatever the switches."""
    if driver.session.profile != _PRESET:
        content = driver.setup.content
        switches = content.tables.switches.model_copy(update=dict.fromkeys(ALL_FEATURES, True))
        driver.start_over(replace(driver.setup, content=content.but(switches=switches)), _PRESET)
        driver.clock.now += max(driver.game.content.unlock_days.values(), default=0) * DAY
        driver.frame()
    driver.minds_events = driver.settings.announcements = False
    while not driver.top.is_page:
        driver.app.stage.scenes.pop()
    driver.kit.effects.clear()  # The last step's prizes would fly through this one's photographs.
    clear_popups(driver)


def settle_at_home(driver: Driver) -> None:
    join_game(driver)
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
    join_game(driver)
    return step_into(driver, room, screen)
