"""The most memory that the game holds on a tour of its heaviest screens."""

from collections.abc import Callable
from functools import partial

import psutil

from game.content.flows import PopupKind
from game.core.state import DuePopup
from game.core.story.route import entries
from game.liveops.commands import Introduce
from game.ui.app import App
from game.ui.bench.workload import FRAME, Workload
from game.ui.events.doors import open_event
from game.ui.popups.chapter_end import NextChapterPopup
from game.ui.scene import Place
from game.ui.stage import Stage

_BOARD_FRAMES = 600
_OTHER_FRAMES = 40


def peak_megabytes(app: App) -> float:
    process, stage, workload, samples = psutil.Process(), app.stage, Workload(app), []
    for _ in range(_BOARD_FRAMES):
        workload.frame()
        samples.append(process.memory_info().rss)
    stage.run(Introduce())
    stage.kit.say.language = "zh"  # Its fonts are the large ones.
    first = entries(stage.game.world)[0].chapter
    tour: tuple[Callable[[], None], ...] = (
        partial(stage.go, Place.HOME),
        *(partial(_show_event, stage, activity) for activity in stage.game.state.activities.runs),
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


def _show_event(stage: Stage, activity: str) -> None:
    if not stage.scenes.top.is_page:
        stage.scenes.pop()
    open_event(stage, activity)
