"""What the tests of the rooms do alike."""

from game.ui.dev.renewal import renew_scenes
from game.ui.popups.popup import Popup
from game.ui.smoke.moves.rooms import step_into


def reload(driver, tables):
    """As a hot reload does."""
    driver.session.change_tables(lambda seed: tables, tables)
    renew_scenes(driver.app)
    driver.frame()


def enter(driver, room, subject=""):
    return step_into(driver, room, Popup, subject)


def named(driver, prefix):
    """The rest of the name of each control that begins so."""
    names = driver.kit.controls.shown
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]
