"""A new save, played from its first launch into chapter two by doing only what the guide shows."""

from collections.abc import Callable

from game.base.units import SECOND
from game.content.flows import Task
from game.core.cheats import JumpToLevel
from game.core.guide.steps import SkipGuide, current_step
from game.core.popups import Dismiss
from game.core.story.route import builds_made, entries
from game.engine.invariants import broken_invariants
from game.ui.guide.pointing import Pointer
from game.ui.kit import theme
from game.ui.popups.queued import QueuedPopup
from game.ui.popups.settings import SettingsPopup
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, SmokeError, expect
from game.ui.smoke.player import go_to_board

_MOST_MOVES = 6000
_MOST_WAITS = 200
_DAWDLE = 10 * SECOND


def follow_guide(driver: Driver, goal: Callable[[], object], what: str) -> None:
    """It knows nothing of the game: it clicks or drags where the hand does, and else it waits."""
    photographed, waits = set[str](), 0
    for _ in range(_MOST_MOVES):
        if goal():
            return
        pointer = driver.app.guide.pointer
        waits = 0 if pointer else waits + 1
        expect(waits < _MOST_WAITS, f"the guide to point the way to {what}")
        if pointer is None:
            driver.clock.now += _DAWDLE
            driver.frame(theme.LONGEST_FRAME if waits > 1 else 0)
        elif (subject := _subject(driver, pointer)) and subject not in photographed:
            photographed.add(subject)
            driver.wait(0.8)
            driver.photo(subject)
        else:
            obey(driver, pointer)
    raise SmokeError(f"expected {what} within {_MOST_MOVES} moves")


def obey(driver: Driver, pointer: Pointer) -> None:
    if pointer.aim.end:
        driver.carry(pointer.aim.start.center, pointer.aim.end.center)
    else:
        driver.click_at(pointer.aim.start.center)


def _subject(driver: Driver, pointer: Pointer) -> str | None:
    """What is worth a photograph the first time that it shows."""
    top = driver.top
    if isinstance(top, DialogueScene):
        return top.line.picture if not top.is_typing else None
    return top.due.kind if isinstance(top, QueuedPopup) else pointer.sentence


def new_save(driver: Driver) -> None:
    before = driver.session.profile
    driver.click("settings")
    driver.see(SettingsPopup)
    driver.click("tab.games")
    driver.photo("picker")
    driver.click("new_game")
    driver.frame()
    driver.finish_loading()
    expect(driver.session.profile != before and not builds_made(driver.game.world), "a new game")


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


def tutorial_chapter(driver: Driver) -> None:
    world = driver.game.world
    follow_guide(driver, lambda: len(entries(world)) > 1 and not world.state.popups, "chapter two")
    page = driver.see(StoryPage)
    expect(page.room.entry == entries(world)[1], "the second chapter's room")
    expect(not list(broken_invariants(world)), "a sound state")
    driver.finish_loading()
    driver.wait(0.6)
    driver.photo("chapter-two")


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


STEPS = (new_save, tutorial_opening, tutorial_chapter)
