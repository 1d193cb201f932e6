"""The window: its shapes, the settings, and the key that reports a bug."""

import re

import pygame

from game.content.locale import LANGUAGES
from game.ui.bug_report import BugReportPopup
from game.ui.popups.settings import SettingsPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.home import HomePage
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_home, go_to_board, go_to_story
from game.ui.smoke.step import shows


@shows(BoardPage, StoryPage, HomePage)
def window_shapes(driver: Driver) -> None:
    for width, height in ((1024, 640), (1700, 700), (1024, 1100)):
        driver.resize((width, height))
        driver.photo(f"board-{width}x{height}")
        go_to_story(driver)
        driver.photo(f"room-{width}x{height}")
        go_home(driver)
        driver.see(HomePage)
        driver.photo(f"home-{width}x{height}")
        go_to_board(driver)
    driver.resize(driver.setup.size)


@shows(SettingsPopup)
def settings(driver: Driver) -> None:
    driver.click("settings")
    driver.see(SettingsPopup)
    driver.click("level_numbers")
    expect(driver.settings.level_numbers, "the switch to turn level numbers on")
    driver.photo("options")
    driver.click("tab.keys")
    driver.photo("keys")
    driver.click("tab.options")
    other = next(code for code in LANGUAGES if code != driver.setup.language)
    driver.click(f"tab.{other}")
    expect(driver.kit.say.language == other, f"the language to change to {other}")
    driver.photo("other-language")
    driver.click("close")
    driver.see(BoardPage)
    driver.photo("board")


@shows(BugReportPopup)
def bug_report(driver: Driver) -> None:
    driver.key(pygame.K_F8)
    popup = driver.see(BugReportPopup)
    bundles = driver.setup.folders.bugs.glob("*.zip")
    expect(any(bundle.name in popup.message for bundle in bundles), "the bundle to be named")
    popup.details = re.sub(r"\d", "0", popup.details)  # Its name holds the real time of day.
    driver.photo("saved")
    driver.click("confirm")


STEPS = (window_shapes, bug_report, settings)
