"""When events announce themselves on the story's page."""

import pygame

from game.core.cheats import Give
from game.core.popups import Dismiss, unannounced
from game.core.story.building import Begin, Build, Finish
from game.liveops.commands import Introduce
from game.ui.popups.queued import QueuedPopup
from game.ui.scene import Place


def make_build(driver, number):
    """On the story's page, with all that came before it told."""
    driver.kit.settings.reduced_motion = True
    earlier = [Build()] * (number - 1)
    for command in (Give("Coin", 1000), *earlier, Begin(), Dismiss(everything=True), Introduce()):
        driver.session.run(command)
    driver.app.stage.go(Place.STORY)
    driver.arrange(Finish())


def popups_in_a_row(driver):
    """Closes each. A plus marks a reward that offers to collect a whole pile."""
    shown = []
    for _ in range(40):
        driver.wait(0.2)
        if not driver.top.is_page:
            top = driver.see(type(driver.top))
            can_skip = isinstance(top, QueuedPopup) and "skip_all" in driver.kit.controls.shown
            shown.append(type(top).__name__ + "+" * can_skip)
            driver.key(pygame.K_ESCAPE)
    return shown


def next_visit(driver):
    driver.app.stage.go(Place.STORY)
    return popups_in_a_row(driver)


def test_the_album_is_announced_only_after_the_first_chapter_has_ended(play):
    make_build(play, 16)
    ending = ["DialogueScene", "NextChapterPopup", "DialogueScene"]
    assert popups_in_a_row(play) == ["DialogueScene", "LevelUpPopup", "WelcomePopup", *ending]
    assert [run.activity for run in unannounced(play.game.world)] == ["CardCollection"]
    assert next_visit(play) == ["StartPopup"]


def test_the_news_of_level_four_comes_one_to_a_visit(play):
    make_build(play, 12)
    assert popups_in_a_row(play)[-2:] == ["LevelUpPopup", "WelcomePopup"]
    visits = [next_visit(play) for _ in range(3)]
    assert visits == [["PacksScreen"], ["StartPopup"], []]
