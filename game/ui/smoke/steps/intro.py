"""The first launch, and the minigames that come before the board."""

from game.core.story.chapters import starts_in_story
from game.core.story.minigames import is_solved, minigame_under_way
from game.ui.popups.minigame import MinigamePopup
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.player import dismiss_popups, play_until
from game.ui.smoke.step import shows


@shows(DialogueScene)
def first_launch(driver: Driver) -> None:
    scene = driver.see(DialogueScene)
    driver.until(lambda: not scene.is_typing, "the first line to type out")
    driver.click("next")
    expect(scene.index == 1 and scene.is_typing, "a click to begin the next line")
    driver.wait(0.8)
    driver.photo("intro")
    dismiss_popups(driver)
    driver.see(StoryPage)
    driver.click("guide.skip")
    driver.click("confirm")
    expect(driver.game.state.guide.skipped, "the guide to be skipped")


@shows(MinigamePopup)
def minigame(driver: Driver) -> None:
    world = driver.game.world
    play_until(driver, lambda: minigame_under_way(world) and not world.state.popups, "a minigame")
    driver.see(MinigamePopup)
    driver.photo("begun")
    play_until(driver, lambda: is_solved(world), "the goal to be made")
    driver.wait(1.5)
    driver.photo("solved")
    play_until(driver, lambda: not starts_in_story(world), "the opening builds")
    dismiss_popups(driver)


STEPS = (first_launch, minigame)
