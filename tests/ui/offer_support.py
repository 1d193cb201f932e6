"""Opens the screen of an activity that runs alone."""

from game.lab.rehearsal import Rehearsal
from game.ui.events.doors import open_event
from game.ui.smoke.moves.events import settle_on_board
from tests.liveops.support import only
from tests.ui.conftest import OnTheBoard


def running(launch, activity, *others, **tables):
    driver = launch(only(activity, *others).but(**tables), OnTheBoard)
    assert Rehearsal(driver.session, driver.clock, activity).open()
    return driver


def opened(launch, activity, **tables):
    driver = running(launch, activity, **tables)
    settle_on_board(driver)
    open_event(driver.app.stage, activity)
    return driver


def all_fits(driver):
    kit = driver.kit
    return not (kit.canvas.overflows or kit.say.missed or kit.art.missing)
