"""The story's rooms, its map and journal, and its end."""

import pygame

from game.content.economy import Currency
from game.core.cheats import Give
from game.core.popups import Dismiss, queued_popups
from game.core.story.building import Build
from game.core.story.chapters import locked_markers, points_left
from game.core.story.route import entries, entries_ahead
from game.ui.popups.chapter_end import FinalePopup
from game.ui.popups.journal import JournalPopup
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.home import HomePage
from game.ui.scenes.map import MapPage
from game.ui.scenes.story.page import StoryPage
from game.ui.scenes.story.visit import VisitPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_home, go_to_board, go_to_story
from game.ui.smoke.moves.player import play_until
from game.ui.smoke.step import shows


@shows(StoryPage)
def locked_marker(driver: Driver) -> None:
    go_to_story(driver)
    driver.click(f"locked.{locked_markers(driver.game.world)[0].id}")
    expect(driver.kit.toasts.showing, "to be told what comes first")
    driver.wait(0.4)
    driver.photo("why")


@shows(MapPage, VisitPage)
def chapter_map(driver: Driver) -> None:
    first = entries(driver.game.world)[0]
    driver.click("map")
    driver.see(MapPage)
    driver.photo("map")
    driver.click(f"chapter.{first.chapter}")
    expect(driver.see(VisitPage).room.entry == first, "the first chapter's room")
    driver.photo("visit")
    driver.click("compare")
    driver.see(VisitPage)
    driver.photo("before")
    driver.click("back")
    driver.click("later")
    driver.see(MapPage)
    driver.photo("later")
    go_home(driver)


@shows(JournalPopup, DialogueScene)
def journal(driver: Driver) -> None:
    driver.see(HomePage)
    driver.photo("home")
    driver.click("journal")
    driver.click(f"chapter.{entries(driver.game.world)[0].chapter}")
    driver.photo("popup")
    driver.click([name for name in driver.kit.controls.shown if name.startswith("replay.")][3])
    scene = driver.see(DialogueScene)
    driver.until(lambda: not scene.is_typing, "the line to type out")
    driver.photo("replay")
    driver.key(pygame.K_ESCAPE)
    driver.see(JournalPopup)
    driver.click("close")


@shows(FinalePopup)
def ending(driver: Driver) -> None:
    game, world = driver.game, driver.game.world
    driver.session.run(Give(Currency.COIN, 10**7))
    while entries_ahead(world) or len(points_left(world)) > 1:
        driver.session.run(Build())
    driver.arrange(Dismiss(everything=True))
    go_to_story(driver)
    driver.wait(0.5)
    driver.photo("last-build")
    play_until(
        driver,
        lambda: (
            not points_left(world)
            and game.state.popups
            and queued_popups(world)[0].kind == "ending"
        ),
        "the ending",
    )
    driver.see(DialogueScene)
    driver.wait(3)
    driver.photo("ending")
    driver.click("skip")
    driver.see(FinalePopup)
    driver.wait(1.5)
    driver.photo("finale")
    driver.click("confirm")
    driver.click("map")
    driver.see(MapPage)
    driver.photo("map")
    go_home(driver)
    driver.see(HomePage)
    driver.photo("home")
    go_to_board(driver)


STEPS = (locked_marker, chapter_map, journal, ending)
