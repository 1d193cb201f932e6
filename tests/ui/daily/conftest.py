from copy import deepcopy

import pytest

from game.content.loader import load_locale
from game.core.cheats import JumpToLevel
from game.persistence.folders import UserFolders
from game.ui.app import use_no_devices
from game.ui.dev.renewal import renew_scenes
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Setup
from game.ui.smoke.moves.events import clear_popups
from tests.liveops.support import only
from tests.support import DATA, START
from tests.ui.conftest import OnTheBoard


@pytest.fixture(scope="module")
def client(tmp_path_factory, art_cache):
    """One window serves a module, as opening it takes longer than most of its tests."""
    use_no_devices()  # This comes before the fixture that does so for each test.
    folders = UserFolders(tmp_path_factory.mktemp("daily"), art_cache)
    driver = OnTheBoard(Setup(only(), load_locale(DATA), folders, 1, START))
    # A new level has much art rendered ahead, which these tests never show.
    driver.kit.art.prepare = lambda *_: None
    yield driver, deepcopy(driver.game.state)
    driver.close()


@pytest.fixture
def new_game(client):
    """Puts that window on the board of a new game under these tables."""
    driver, first_state = client

    def start(tables, level=None, *, reduced_motion=True):
        session, kit = driver.session, driver.kit
        driver.settings.reduced_motion, driver.settings.announcements = reduced_motion, False
        driver.minds_events = True
        session.restore(deepcopy(first_state))
        session.change_tables(lambda seed: tables, tables)
        session.notices.clear()
        if level:
            session.run(JumpToLevel(level))
        renew_scenes(driver.app)
        clear_popups(driver)
        if driver.top is not driver.page:
            driver.app.stage.arrive(driver.page)
        for leftovers in (kit.toasts, kit.effects, kit.canvas.overflows, kit.art.missing):
            leftovers.clear()
        kit.say.missed.clear()
        driver.move((0, 0))
        driver.see(BoardPage)
        return driver

    return start
