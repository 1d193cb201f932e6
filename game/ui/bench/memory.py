"""The most memory that the game holds on a tour of its heaviest screens."""

from collections.abc import Callable
from functools import partial

import psutil

from game.content.flows import PopupKind
from game.core.state import DuePopup
from game.core.story.route import entries
from game.ui.app import App
from game.ui.bench.workload import FRAME, Workload
from game.ui.popups.chapter_end import NextChapterPopup
from game.ui.scene import Place

_BOARD_FRAMES = 600
_OTHER_FRAMES = 40


def peak_megabytes(app: App) -> float:
    process, stage, workload, samples = psutil.Process(), app.stage, Workload(app), []
    for _ in range(_BOARD_FRAMES):
        workload.frame()
        samples.append(process.memory_info().rss)
    stage.kit.say.language = "zh"  # Its fonts are the large ones.
    first = entries(stage.game.world)[0].chapter
    tour: tuple[Callable[[], None], ...] = (
        partial(stage.go, Place.HOME),
        partial(stage.go, Place.MAP),
        partial(stage.go, Place.STORY),
        lambda: stage.scenes.push(NextChapterPopup(stage, DuePopup(PopupKind.NEXT_CHAPTER, first))),
    )
    for show in tour:
        show()
        for _ in range(_OTHER_FRAMES):
            app.frame(FRAME)
            samples.append(process.memory_info().rss)
    return max(samples) / 2**20
