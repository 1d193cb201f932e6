import pytest

from game.content.loader import load_locale
from game.persistence.folders import UserFolders
from game.ui.smoke.driver import Driver, Setup
from tests.support import DATA, START, content


@pytest.fixture(scope="session")
def art_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def play(home, art_cache):
    """The real client, off screen, on a new game."""
    driver = Driver(Setup(content(), load_locale(DATA), UserFolders(home, art_cache), 1, START))
    driver.finish_loading()
    yield driver
    driver.close()
