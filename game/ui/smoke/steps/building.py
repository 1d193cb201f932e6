"""The first builds and the first level-up, without a cheat."""

from game.content.economy import Currency
from game.core.popups import queued_popups
from game.core.story.building import Build
from game.core.story.chapters import markers
from game.core.story.levels import rewards_on_reaching
from game.ui.popups.not_enough_coins import NotEnoughCoinsPopup
from game.ui.popups.rewards import LevelUpPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_to_story
from game.ui.smoke.moves.player import dismiss_popups, play_until
from game.ui.smoke.step import shows


@shows(NotEnoughCoinsPopup)
def not_enough_coins(driver: Driver) -> None:
    play_until(driver, lambda: not driver.game.allows(Build()), "the coins to run out")
    go_to_story(driver)
    builds = len(driver.game.state.story.built)
    driver.click(f"build.{markers(driver.game.world)[0].id}")
    driver.see(NotEnoughCoinsPopup)
    driver.photo("popup")
    driver.click("confirm")
    driver.see(BoardPage)
    expect(len(driver.game.state.story.built) == builds, "nothing to be built")


@shows(StoryPage)
def build(driver: Driver) -> None:
    state = driver.game.state
    play_until(driver, lambda: driver.game.allows(Build()), "enough coins to build")
    go_to_story(driver)
    point = markers(driver.game.world)[0].id
    left = state.wallet[Currency.COIN] - state.story.prices[point]
    driver.wait(0.5)
    driver.photo("markers")
    driver.click(f"build.{point}")
    if isinstance(driver.top, DialogueScene):
        driver.wait(3)
        driver.photo("dialogue")
        driver.click("skip")
    driver.until(lambda: driver.top.busy, "the build to begin")
    expect(point in state.story.built, f"{point} to be built")
    expect(state.wallet[Currency.COIN] == left, f"{left} coins to be left")
    driver.wait(1)
    driver.photo("hammer")
    driver.wait(0.7)
    driver.photo("reveal")


@shows(LevelUpPopup)
def level_up(driver: Driver) -> None:
    state = driver.game.state
    play_until(
        driver,
        lambda: [d.kind for d in queued_popups(driver.game.world)[:1]] == ["level_up"],
        "a level-up",
    )
    popup = driver.see(LevelUpPopup)
    expect(
        popup.due.subject == str(state.story.level), f"the popup to show level {state.story.level}"
    )
    driver.wait(1.2)
    driver.photo("popup")
    driver.click("confirm")
    expect(popup.due not in state.popups, "the popup to leave the queue")
    dismiss_popups(driver)
    content = driver.game.content
    pieces = rewards_on_reaching(content, state.story.level).keys() & content.pieces.keys()
    expect(pieces <= {gift.id for gift in state.gifts}, "the level's pieces among the gifts")


STEPS = (not_enough_coins, build, level_up)
