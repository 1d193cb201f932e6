"""From page to page."""

from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.home import HomePage
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver


def go_to_board(driver: Driver) -> None:
    if isinstance(driver.top, StoryPage | HomePage):
        driver.click("to_board")
    if not isinstance(driver.top, BoardPage) or driver.app.stage.scenes.in_transition:
        driver.see(BoardPage)


def go_to_story(driver: Driver) -> None:
    if isinstance(driver.top, BoardPage | HomePage):
        driver.click("goal")
    driver.see(StoryPage)


def go_home(driver: Driver) -> None:
    """It may open popups of its own."""
    if not isinstance(driver.top, HomePage):
        driver.click("home")
