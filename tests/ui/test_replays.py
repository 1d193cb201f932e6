import json
import zipfile

import pygame
import pytest

from game.base.units import HOUR
from game.content.rulebook import Rulebook
from game.engine.digest import digest
from game.lab.playback import Playback, Verdict
from game.persistence.replays.reading import read_replay
from game.ui.app import App
from game.ui.bug_report import BugReportPopup
from game.ui.smoke.moves.player import play_until
from tests.support import content


def test_f8_writes_a_bundle_that_replays_frames_of_any_length(launch, home):
    driver = launch()
    play_until(driver, lambda: driver.game.state.story.built, "a build")
    driver.clock.now += 3 * HOUR
    driver.wait(0.5)
    driver.key(pygame.K_F8)
    driver.key(pygame.K_F8)
    (bundle,) = (home / "bugs").iterdir()
    assert bundle.name in driver.see(BugReportPopup).message
    with zipfile.ZipFile(bundle) as zipped:
        assert pygame.image.load(zipped.open("screenshot.png")).size == (1280, 800)
        assert b"StoryPage" in zipped.read("log.txt")

    playback = Playback(read_replay(bundle), Rulebook(content()))
    while playback.next:
        playback.step()
    assert playback.verdict is Verdict.SAME and playback.total > 3
    playback.game.advance(driver.game.state.now - playback.game.state.now)
    assert digest(playback.game.state) == digest(driver.game.state)


def test_f8_says_so_when_the_disk_refuses(play, home):
    (home / "bugs").write_text("")
    play.key(pygame.K_F8)
    assert "cannot be written to" in play.see(BugReportPopup).message


@pytest.mark.usefixtures("warm_home")
def test_watching_shows_each_command_on_its_screen_and_changes_nothing(cli, monkeypatch):
    script = "bot 25\nlevel 12\nrewind\nlevel 12\nexpand\nsign\nbot 40\nreport"
    bundle = json.loads(cli("script", "-", "--json", stdin=script).out.splitlines()[-1])["path"]
    seen, speeds = set(), set()

    def watched(app):
        for key in (pygame.K_SPACE, pygame.K_RIGHT, pygame.K_SPACE, *[pygame.K_UP] * 9):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        while not app.tools.finished:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
            app.frame(0.04)
            seen.add(type(app.stage.scenes.top).__name__)
            speeds.add(app.tools.speed)
        assert not app.kit.canvas.overflows

    monkeypatch.setattr(App, "run", watched)
    ran = cli("replay", bundle, "--watch", "--mute")
    assert (ran.status, ran.err) == (0, "")
    assert {"StoryPage", "MinigamePopup", "BoardPage", "WarehousePopup", "SignInScreen"} <= seen
    assert max(speeds) == 16


@pytest.mark.usefixtures("warm_home")
def test_watching_closes_what_a_screen_opens_and_takes_no_bug_report(cli, monkeypatch):
    script = "put GeneratorChest01 d5\ntap d5\nmove d5 d5\nreport"
    bundle = json.loads(cli("script", "-", "--json", stdin=script).out.splitlines()[-1])["path"]
    tops = []

    def watched(app):
        while not app.tools.finished:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F8, mod=0))
            app.frame(0.1)
            tops.append(type(app.stage.scenes.top).__name__)

    monkeypatch.setattr(App, "run", watched)
    assert cli("replay", bundle, "--watch", "--mute").status == 0
    assert "ChoicePopup" in tops and "BugReportPopup" not in tops
    assert tops[-1] == "BoardPage"
