"""Opens every page, popup, event and room in turn."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from game.content.flows import PopupKind
from game.core.state import DuePopup
from game.core.story.route import entries
from game.ui.app import App
from game.ui.bench.workload import FRAME
from game.ui.events.doors import open_calendar, open_event, open_overview
from game.ui.kit import theme
from game.ui.meta.rooms import Room, open_room
from game.ui.popups.book import BookPopup
from game.ui.popups.chain import ChainPopup
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.flow import scene_of
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.journal import JournalPopup
from game.ui.popups.next_level import NextLevelPopup
from game.ui.popups.profile import ProfilePopup
from game.ui.popups.rating import RatingPopup
from game.ui.popups.settings import SettingsPopup
from game.ui.popups.shop import ShopPopup
from game.ui.popups.warehouse import WarehousePopup
from game.ui.scene import Place, Scene
from game.ui.stage import Stage

FRAMES_OF_AN_OPENING = 20

Stop = tuple[str, Callable[[], None]]


def walk(app: App, frames: int, seconds: float = FRAME) -> Iterator[tuple[str, float]]:
    """Yields each frame's stop and milliseconds. The first of a stop includes the opening."""
    stage = app.stage
    for name, open_it in stops(stage):
        for number in range(frames):
            started = time.perf_counter()
            if not number:
                stage.kit.motion.after(0, open_it)  # Inside the frame, as a click would.
            app.frame(seconds)
            yield name, (time.perf_counter() - started) * 1000
        close_popups(stage)
        while stage.scenes.in_transition:
            app.frame(theme.LONGEST_FRAME)


def close_popups(stage: Stage) -> None:
    while not stage.scenes.top.is_page:
        stage.scenes.pop()


def stops(stage: Stage) -> Iterator[Stop]:
    """A page stays until the next page. Close whatever else was opened before going on."""
    world = stage.game.world
    first, piece = entries(world)[0], world.content.tables.orders.fallback_piece

    def over(make: Callable[[Stage], Scene]) -> Callable[[], None]:
        return lambda: stage.scenes.push(make(stage))

    def due(kind: PopupKind, subject: str) -> Stop:
        return kind, over(partial(scene_of, due=DuePopup(kind, subject)))

    yield "map", partial(stage.go, Place.MAP)
    yield "story", partial(stage.go, Place.STORY)
    yield due(PopupKind.NEXT_CHAPTER, first.chapter)
    yield due(PopupKind.LEVEL_UP, str(world.state.story.level))
    yield "home", partial(stage.go, Place.HOME)
    for popup in (InboxPopup, JournalPopup, ProfilePopup, RatingPopup, SettingsPopup):
        yield popup.__name__, over(popup)
    for room in Room:
        yield room, partial(open_room, stage, room)
    yield "board", partial(stage.go, Place.BOARD)
    for other in (BookPopup, EnergyPopup, NextLevelPopup, ShopPopup, WarehousePopup):
        yield other.__name__, over(other)
    yield "ChainPopup", over(partial(ChainPopup, piece=piece))
    yield "calendar", partial(open_calendar, stage)
    yield "overview", partial(open_overview, stage)
    for activity in list(world.state.activities.runs):
        yield activity, partial(open_event, stage, activity)
    yield due(PopupKind.EVENT_START, next(iter(world.state.activities.runs)))
