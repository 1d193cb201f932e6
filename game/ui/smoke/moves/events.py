"""What the steps of all events do alike."""

import pygame

from game.content.economy import Currency
from game.core.cheats import Give
from game.core.guide.steps import SkipGuide
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.engine.game import Game
from game.lab.rehearsal import Rehearsal
from game.liveops.commands import Introduce, Visit
from game.persistence.replays.recording import Recording
from game.ui.events.how_to import HowToPopup
from game.ui.events.overview import OverviewPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect


def clear_popups(driver: Driver) -> None:
    """After play off screen, which has left them waiting."""
    for command in (Visit(), Dismiss(everything=True), Introduce(), Rate(0), SkipGuide()):
        driver.session.run(command)
    driver.app.stage.forget()


def settle_on_board(driver: Driver) -> None:
    clear_popups(driver)
    driver.app.stage.arrive(driver.page)
    driver.arrange(Give(Currency.COIN, 0))
    driver.see(BoardPage)


def settle_quietly(driver: Driver) -> None:
    """For steps that events must not interrupt."""
    driver.settings.announcements = driver.minds_events = False
    settle_on_board(driver)


def click_icon(driver: Driver, activity: str) -> None:
    if f"event.{activity}" not in driver.kit.controls.shown:
        driver.click("more_events")
        driver.see(OverviewPopup)
    driver.click(f"event.{activity}")


def enter(driver: Driver, activity: str) -> None:
    """Waits for it to open, if need be, and clicks its icon."""
    expect(Rehearsal(driver.session, driver.clock, activity).open(), f"{activity} to open")
    settle_on_board(driver)
    click_icon(driver, activity)


class _NoRecording(Recording):
    def follow(self, game: Game) -> None:
        pass


def win_off_screen(driver: Driver, rehearsal: Rehearsal) -> bool:
    """A checksum after each of the bot's thousands of commands would take most of the tour."""
    session = driver.session
    recording, session.recording = session.recording, _NoRecording()
    try:
        return rehearsal.win()
    finally:
        session.recording = recording


def read_how_to(driver: Driver) -> None:
    driver.click("how_to")
    driver.see(HowToPopup)
    driver.photo("how_to")
    driver.key(pygame.K_ESCAPE)


def start_with(driver: Driver, activity: str) -> Rehearsal:
    """On the board, with that activity open."""
    rehearsal = Rehearsal(driver.session, driver.clock, activity)
    expect(rehearsal.open(), f"{activity} to open")
    settle_on_board(driver)
    return rehearsal
