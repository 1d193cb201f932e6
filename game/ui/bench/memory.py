"""The most memory that the game holds on a tour of its heaviest screens."""

import psutil

from game.ui.app import App
from game.ui.bench.workload import FRAME, Workload
from game.ui.popups.celebrations import ChapterEndPopup
from game.ui.scenes.story.page import StoryPage

_BOARD_FRAMES = 600
_OTHER_FRAMES = 40


def peak_megabytes(app: App) -> float:
    process, stage, workload, samples = psutil.Process(), app.stage, Workload(app), []
    for _ in range(_BOARD_FRAMES):
        workload.frame()
        samples.append(process.memory_info().rss)
    stage.kit.say.language = "zh"  # Its fonts are the large ones.
    for scene in (
        StoryPage(stage),
        ChapterEndPopup(stage, stage.game.content.tables.chapters[0].id),
    ):
        stage.scenes.push(scene)
        for _ in range(_OTHER_FRAMES):
            app.frame(FRAME)
            samples.append(process.memory_info().rss)
    return max(samples) / 2**20
