"""A damaged save, a second save, and the way back to the first."""

from game.core.story.route import builds_made
from game.ui.popups.message import LastSavePopup, MessagePopup
from game.ui.popups.settings import SettingsPopup
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_to_board
from game.ui.smoke.step import shows


@shows(MessagePopup)
def damaged_save(driver: Driver) -> None:
    built = list(driver.game.state.story.built)
    driver.close()
    driver.save_file.write_bytes(driver.save_file.read_bytes()[:100])
    driver.open()
    driver.finish_loading()
    driver.see(MessagePopup)
    driver.photo("notice")
    expect(driver.game.state.story.built == built, "the backup to hold the story")
    driver.click("confirm")


@shows(SettingsPopup)
def new_save(driver: Driver) -> None:
    before = driver.session.profile
    go_to_board(driver)
    driver.click("settings")
    driver.see(SettingsPopup)
    driver.click("tab.games")
    driver.photo("picker")
    driver.click("new_game")
    driver.frame()
    driver.finish_loading()
    expect(driver.session.profile != before and not builds_made(driver.game.world), "a new game")


@shows(LastSavePopup)
def last_save(driver: Driver) -> None:
    """As `play` offers it to someone who chose another save last time."""
    second = driver.session.profile
    driver.start_over(driver.setup, "level-5")
    driver.app.stage.profile_to_offer = second
    driver.see(LastSavePopup)
    driver.photo("offer")
    driver.click("confirm")
    driver.frame()
    expect(driver.session.profile == second, f"the save {second} to open")


STEPS = (damaged_save, new_save, last_save)
