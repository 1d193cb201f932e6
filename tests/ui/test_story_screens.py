import pygame
import pytest

from game.content.minigames import MinigameForm
from game.content.story import Camera
from game.core.cheats import Give, JumpToLevel
from game.core.guide.steps import SkipGuide
from game.core.popups import Dismiss
from game.core.story.building import Build
from game.core.story.chapters import current_entry, markers
from game.core.story.state import Entry
from game.ui.kit.art import Art
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import inset
from game.ui.popups.minigame import MinigamePopup
from game.ui.popups.queued import QueuedPopup
from game.ui.popups.rewards import LevelUpPopup, WelcomePopup
from game.ui.scene import Place
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.home import HomePage
from game.ui.scenes.story.markers import Markers
from game.ui.scenes.story.page import StoryPage
from game.ui.scenes.story.room import Room
from game.ui.smoke.moves.player import dismiss_popups, play_until
from tests.support import ROOT, coins, content, gifts, tuned


def in_the_story(driver, builds=0):
    for command in (
        SkipGuide(),
        Give("Coin", 10**7),
        *[Build()] * builds,
        Dismiss(everything=True),
    ):
        driver.app.stage.run(command)
    driver.app.stage.go(Place.STORY)
    return driver.see(StoryPage)


def test_the_game_starts_in_the_story_until_three_builds_and_then_at_home(launch):
    driver = launch()
    assert driver.see(DialogueScene).dialogue == "intro"
    in_the_story(driver, 2)
    driver.reopen()
    driver.see(StoryPage)
    driver.arrange(Build())
    driver.reopen()
    assert driver.see(HomePage) and driver.kit.sound.music == "hearth"


def test_a_click_finishes_the_line_and_only_the_next_moves_on(launch):
    driver = launch()
    scene = driver.see(DialogueScene)
    driver.until(lambda: not scene.is_typing, "the first line")
    states = []
    for _ in range(3):
        driver.click_at((300, 300))
        states.append((scene.index, scene.is_typing))
    assert states == [(1, True), (1, False), (2, True)]


@pytest.mark.parametrize("seconds", [0, 0.5, 2, 4])
def test_a_quit_at_any_step_of_a_build_loses_nothing_and_pays_once(launch, seconds):
    driver = launch()
    in_the_story(driver, 4)
    before = coins(driver.game)
    driver.click("build.1001_3")
    if seconds:
        driver.click("skip")
        driver.wait(seconds)
    driver.reopen()
    if seconds:
        assert driver.see(LevelUpPopup).due.subject == "2", "home makes up for the level-up"
        driver.click("confirm")
        driver.see(WelcomePopup)
    play_until(driver, lambda: "1001_3" in driver.game.state.story.built, "the build")
    dismiss_popups(driver)
    assert (before - coins(driver.game), gifts(driver.game)) == (25, ["FoodGenerator04"])


def test_a_strip_leaves_the_room_in_sight_and_can_be_played_by_keyboard(launch):
    driver = launch(tuned(story={"minigame_form": MinigameForm.STRIP}))
    in_the_story(driver)
    driver.key(pygame.K_RETURN)
    driver.click("skip")
    strip = driver.see(MinigamePopup)
    assert strip.rect.top > driver.kit.canvas.bounds.centery
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_m, pygame.K_m, pygame.K_m, pygame.K_RETURN):
        driver.key(key)
    assert (driver.game.state.story.built, driver.kit.canvas.overflows) == (["1001_90"], set())


def test_a_minigame_that_is_closed_waits_as_it_was_left(launch):
    driver = launch()
    in_the_story(driver)
    driver.click("build.1001_90")
    driver.click("skip")
    centres = driver.see(MinigamePopup).table.cells().centres
    driver.carry(centres["a2"], centres["c2"])
    driver.click("close")
    driver.wait(1)
    driver.click("build.1001_90")
    assert len(driver.see(MinigamePopup).table.board.pieces) == 3


@pytest.mark.parametrize(("camera", "moves"), [(Camera.FOCUS, True), (Camera.STANDARD, False)])
def test_only_the_focus_camera_moves_in(launch, camera, moves):
    driver = launch(tuned(story={"camera": camera}))
    page, canvas = in_the_story(driver, 5), driver.kit.canvas
    far_away = pygame.Rect(20, 300, 200, 200)
    before = pygame.transform.average_color(canvas.target, far_away)
    driver.arrange(Build())
    driver.wait(0.8)
    after = pygame.transform.average_color(canvas.target, far_away)
    assert page.busy
    assert (max(abs(a - b) for a, b in zip(before, after, strict=True)) > 4) == moves


def test_popups_that_fall_due_in_one_frame_each_show_once_in_order(play):
    play.arrange(JumpToLevel(3))
    seen = []
    while play.game.state.popups:
        popup = play.see(QueuedPopup)
        seen.append((popup.due.kind, popup.due.subject))
        play.key(pygame.K_ESCAPE)
    assert seen == [("level_up", "2"), ("level_up", "3"), ("welcome", "2"), ("welcome", "3")]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_line_fits_its_box(play, language):
    play.kit.say.language, play.settings.reduced_motion = language, True
    play.frame()
    for dialogue, lines in content().story.lines.items():
        scene = DialogueScene(play.app.stage, dialogue)
        for _ in lines:
            scene.draw_words()
            scene.advance()
    assert (play.kit.canvas.overflows, play.kit.say.missed) == (set(), set())


def test_in_every_chapter_markers_stand_apart_and_their_words_fit(launch):
    driver = launch()
    in_the_story(driver)
    driver.settings.reduced_motion = True
    driver.frame()
    stage, shown = driver.app.stage, driver.kit.controls
    while on_offer := markers(driver.game.world):
        entry = current_entry(driver.game.world)
        stage.run(Dismiss(everything=True))
        drawn = Markers(stage, Room(driver.kit.canvas, content(), entry), print)
        for language in ("en", "zh"):
            driver.kit.say.language = language
            shown.clear()
            drawn.draw(inset(driver.kit.canvas.bounds, 12, 80))
        rects = [
            control.rect for name, control in shown.shown.items() if not name.startswith("build.")
        ]
        assert len(rects) >= len(on_offer)
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects), on_offer
        driver.session.run(Build())
        stage.run(Give("Coin", 1))
    assert driver.kit.canvas.overflows == set()


def test_every_build_visibly_changes_the_picture(art_cache):
    """At a thumbnail's size, with all else restored and in the way."""
    canvas = Canvas(Art(ROOT / "assets" / "art", art_cache / "small"), pygame.Surface((160, 100)))

    def stacked(room, ruined):
        for point, one in room.objects.items():
            restored = point != ruined
            canvas.picture(one.pictures[restored], room.place(point, restored))
        return canvas.target.copy()

    faint = []
    for chapter in content().story.chapters:
        room = Room(canvas, content(), Entry(chapter, 1))
        whole = stacked(room, None)
        for point in room.objects:
            alike = pygame.mask.from_threshold(whole, 0, (40, 40, 40, 255), stacked(room, point))
            if 160 * 100 - alike.count() < 30:
                faint.append(point)
    canvas.art.close()
    assert faint == []


def test_enter_builds_the_point_that_can_be_paid_for(launch):
    driver = launch()
    in_the_story(driver, 3)
    story, shown = driver.game.state.story, driver.kit.controls.shown
    points = [point.id for point in markers(driver.game.world)]
    leftmost, *_, rightmost = sorted(points, key=lambda point: shown[f"marker.{point}"].rect.x)
    story.prices |= dict.fromkeys(points, 10**9) | {rightmost: 1}
    driver.key(pygame.K_RETURN)
    assert rightmost in (story.under_way, *story.built) and leftmost not in story.built


def test_enter_builds_nothing_of_the_next_chapter_while_the_last_one_is_on_show(launch):
    driver = launch()
    driver.start_over(driver.setup, "last-build")
    driver.app.stage.go(Place.STORY)
    page, world = driver.see(StoryPage), driver.game.world
    driver.arrange(Give("Coin", 10**6), Build())
    built = list(world.state.story.built)
    assert page.busy and page.room.entry != current_entry(world)
    driver.key(pygame.K_RETURN)
    assert (world.state.story.built, world.state.story.under_way) == (built, None)
