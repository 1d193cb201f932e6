import pytest

from game.content.loader import load_locale
from game.core.guide.steps import SkipGuide
from game.core.popups import Dismiss
from game.persistence.folders import UserFolders
from game.persistence.table_source import TableSource
from game.ui.scene import Place
from game.ui.smoke.driver import Driver, Setup
from game.ui.smoke.moves.designer import Designer
from tests.support import DATA, START, content


class OnTheBoard(Driver):
    """It skips the opening and the guide, and comes back to the board after a restart."""

    def open(self, preset=None):
        super().open(preset)
        self.finish_loading()
        if not self.game.state.guide.skipped:
            self.session.run(SkipGuide())
            self.session.run(Dismiss(everything=True))
        self.app.stage.arrive(self.app.stage.pages[Place.BOARD]())
        self.until(lambda: not self.app.stage.scenes.in_transition, "the board")


@pytest.fixture
def launch(home, art_cache):
    """Starts the real client, off screen, on a new game."""
    drivers = []

    def start(tables=None, kind=Driver):
        setup = Setup(
            tables or content(), load_locale(DATA), UserFolders(home, art_cache), 1, START
        )
        drivers.append(kind(setup))
        drivers[-1].finish_loading()
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def play(launch):
    return launch(kind=OnTheBoard)


@pytest.fixture
def designer(play):
    """On the board under --dev, with the panel shut."""
    return Designer.sit_down(play, TableSource(DATA))
