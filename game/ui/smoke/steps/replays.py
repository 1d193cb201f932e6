"""The viewer of `replay --watch`, on a bundle that the tester has just made."""

import pygame

from game.content.rulebook import Rulebook
from game.core.board.moving import Move
from game.core.cheats import Put
from game.lab.playback import Playback, Verdict
from game.persistence.replays.reading import Replay, read_replay
from game.ui.bug_report import write_bug_report
from game.ui.replay.projector import Projector, WatchedSession
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_to_board
from game.ui.smoke.step import shows


def _record_a_merge(driver: Driver) -> Replay:
    driver.reopen()
    go_to_board(driver)
    driver.arrange(Put("FoodA01", "d5"), Put("FoodA01", "e5"))
    driver.drag("d5", "e5")
    driver.arrange(Put("FoodA01", "d5"))
    return read_replay(write_bug_report(driver.app, driver.setup.folders.bugs))


def _step_to_the_merge(driver: Driver, replay: Replay) -> Playback:
    playback = Playback(replay, Rulebook(driver.setup.content))
    driver.close()
    driver.open_window(WatchedSession(playback))
    driver.app.tools = Projector(driver.app, playback)
    driver.key(pygame.K_SPACE)
    driver.finish_loading()
    for _ in range(playback.total):
        driver.key(pygame.K_RIGHT)
        if playback.last and isinstance(playback.last.step.command, Move):
            break
    driver.wait(1)
    return playback


@shows(BoardPage)
def replay_viewer(driver: Driver) -> None:
    replay = _record_a_merge(driver)
    playback = _step_to_the_merge(driver, replay)
    expect(driver.board.pieces["e5"].id == "FoodA02", "the merge to be played again")
    expect(playback.commands < playback.total, "the replay to wait while it is paused")
    driver.photo("paused")
    driver.key(pygame.K_SPACE)
    driver.until(lambda: playback.next is None, "the replay to end")
    expect(playback.verdict is Verdict.SAME, "all commands to match")

    steps = replay.legs[-1].steps
    steps[:] = (
        step._replace(checksum="") if isinstance(step.command, Move) else step for step in steps
    )
    playback = _step_to_the_merge(driver, replay)
    expect(playback.verdict is Verdict.DIFFERS, "an altered checksum to be noticed")
    driver.photo("differs")
    driver.reopen()


STEPS = (replay_viewer,)
