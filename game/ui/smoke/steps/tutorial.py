"""A new game, played into chapter two by doing only what the guide shows; its later lessons."""

from game.content.flows import Task
from game.core.cheats import JumpToLevel
from game.core.guide.steps import SkipGuide, current_step
from game.core.popups import Dismiss
from game.core.story.route import entries
from game.engine.invariants import broken_invariants
from game.ui.popups.chapter_end import NextChapterPopup
from game.ui.popups.rewards import BuildRewardPopup, LevelUpPopup, WelcomePopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_to_board
from game.ui.smoke.moves.guide import follow_guide, obey
from game.ui.smoke.step import shows


@shows(DialogueScene)
def tutorial_opening(driver: Driver) -> None:
    follow_guide(
        driver,
        lambda: "thaw" in driver.game.state.guide.done or driver.game.state.story.level > 1,
        "the second minigame",
    )
    step = current_step(driver.game.world)
    driver.reopen()
    expect(current_step(driver.game.world) == step, "the same step after a restart")
    follow_guide(driver, lambda: driver.game.state.story.level > 1, "the first level-up")


@shows(StoryPage, LevelUpPopup, WelcomePopup, BuildRewardPopup, NextChapterPopup)
def tutorial_chapter(driver: Driver) -> None:
    world = driver.game.world
    follow_guide(driver, lambda: len(entries(world)) > 1 and not world.state.popups, "chapter two")
    page = driver.see(StoryPage)
    expect(page.room.entry == entries(world)[1], "the second chapter's room")
    expect(not list(broken_invariants(world)), "a sound state")
    driver.finish_loading()
    driver.wait(0.6)
    driver.photo("chapter-two")


@shows(BoardPage)
def later_lessons(driver: Driver) -> None:
    """Of the features up to the first boost."""
    world, content = driver.game.world, driver.game.content
    last = min(content.unlocks[row.unlock] for row in content.tables.boosts)
    go_to_board(driver)
    looks = [row for row in content.tables.guide_steps if row.task is Task.LOOK]
    for level in sorted({content.unlocks.get(row.unlock or "", 1) for row in looks}):
        if level <= last:
            driver.session.run(JumpToLevel(level))
            driver.session.run(Dismiss(everything=True))
            driver.arrange()
            _acknowledge_all(driver)
    due = {row.id for row in looks if content.unlocks.get(row.unlock or "", 1) <= last}
    expect(due <= {*world.state.guide.done}, "every lesson so far to have been given")
    driver.arrange(SkipGuide())


def _acknowledge_all(driver: Driver) -> None:
    while (step := current_step(driver.game.world)) and step.row.task in (
        Task.LOOK,
        Task.BUBBLE,
        Task.GIFT,
        Task.STORE,
    ):
        driver.wait(1.2)
        pointer = driver.app.guide.pointer
        expect(pointer and pointer.spotlight, f"a spotlight for the step {step.row.id}")
        driver.photo(step.row.id)
        if pointer and not pointer.only_a_look:
            obey(driver, pointer)
        else:
            driver.click("guide.ok")
        expect(step.row.id in driver.game.state.guide.done, f"the step {step.row.id} to end")


STEPS = (tutorial_opening, tutorial_chapter, later_lessons)
