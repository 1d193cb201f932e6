"""Opens the real client, and plays it by the names of its controls, scenes and cells."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.base.grid import Cell
from game.base.refusal import Refusal
from game.base.units import SECOND, Millis
from game.content.content import Content
from game.content.locale import Locale
from game.core.board.state import Board
from game.core.command import AnyCommand
from game.engine.game import Game
from game.persistence.folders import UserFolders
from game.persistence.presets import load_preset
from game.persistence.settings import Settings
from game.persistence.store import SaveStore
from game.persistence.table_source import TableSource
from game.session import ManualClock, Session
from game.ui.app import App
from game.ui.events.news import PayoutPopup
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.hands import FRAME, STRIDE, Hands

S = TypeVar("S", bound=Scene)

_PATIENCE = 8
_LOADING_PATIENCE = 120
_PROFILE = "smoke"


class SmokeError(Exception):
    """The game did not do what a player would expect."""


def expect(holds: object, what: str) -> None:
    if not holds:
        raise SmokeError(f"expected {what}")


@dataclass(frozen=True)
class Setup:
    content: Content
    say: Locale
    folders: UserFolders
    seed: int
    start: Millis
    size: tuple[int, int] = theme.DESIGN_SIZE
    language: str = "en"
    source: TableSource | None = None
    """Where the content came from, for the steps that edit a copy of it."""


class Driver(Hands):
    """Time passes only as it steps frames, so a run is the same on any machine."""

    canvas_kind, session_kind = Canvas, Session

    def __init__(self, setup: Setup, preset: str | None = None) -> None:
        super().__init__()
        self.setup = setup
        self.clock = ManualClock(setup.start)
        self.settings = Settings()
        self.minds_events = True
        """Otherwise an event's end, which may fall in any step, is waved away."""
        self._profile = _PROFILE
        self.open(preset)

    @property
    def session(self) -> Session:
        return self.app.stage.session

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def page(self) -> BoardPage:
        return self.app.board

    @property
    def board(self) -> Board:
        return self.game.world.main_board

    @property
    def save_file(self) -> Path:
        return self.setup.folders.saves / f"{self.session.profile or self._profile}.json"

    def open(self, preset: str | None = None) -> None:
        setup = self.setup
        store = SaveStore(setup.folders.saves, self._profile)
        session = self.session_kind.open(
            setup.content, self.clock, store, setup.seed, load_preset(preset) if preset else None
        )
        self.open_window(session)

    def open_window(self, session: Session) -> None:
        setup = self.setup
        self.app = App(
            session,
            setup.say,
            self.settings,
            setup.folders,
            size=setup.size,
            language=setup.language,
            new_seed=lambda: setup.seed,
            canvas_kind=self.canvas_kind,
        )
        self.kit = self.app.kit
        pygame.event.clear()
        self.app.frame(0)

    def close(self) -> None:
        self._profile = self.session.profile or self._profile
        self.app.close()
        self.session.close()

    def reopen(self) -> None:
        self.close()
        self.open()
        self.finish_loading()

    def start_over(self, setup: Setup, preset: str | None) -> None:
        """Under a profile named after the preset, or with a new game."""
        self.close()
        self.setup, self._profile = setup, preset or "new"
        self.open(preset)
        self.finish_loading()

    def finish_loading(self) -> None:
        deadline = time.monotonic() + _LOADING_PATIENCE
        while self.kit.art.pending:
            expect(time.monotonic() < deadline, "the art to finish rendering")
            time.sleep(0.02)
            self.app.frame(0)
        self.app.frame(0)
        if self.kit.art.pending:  # The loading page has left, and the rest has been ordered.
            self.finish_loading()
        self.until(lambda: not self.app.stage.scenes.in_transition, "the loading page to leave")

    def frame(self, seconds: float = FRAME) -> None:
        self.clock.now += round(seconds * SECOND)
        self.app.frame(seconds)
        if not self.minds_events and isinstance(self.top, PayoutPopup | EventScreen):
            self.top.close()

    def until(self, condition: Callable[[], object], what: str) -> None:
        for _ in range(round(_PATIENCE / STRIDE)):
            if condition():
                return
            self.frame(STRIDE)
        expect(condition(), what)

    @property
    def top(self) -> Scene:
        return self.app.stage.scenes.top

    def see(self, kind: type[S]) -> S:
        """Waits until this scene is on top and takes input."""
        scenes, controls = self.app.stage.scenes, self.kit.controls
        self.until(
            lambda: isinstance(self.top, kind) and controls.shown and not scenes.in_transition,
            f"{kind.__name__} to be on top",
        )
        assert isinstance(self.top, kind)
        return self.top

    def photo(self, name: str) -> None:
        """Only a smoke run takes it."""

    def arrange(self, *cheats: AnyCommand) -> None:
        """Sets a scene up by command, where reaching it by play would take too long."""
        for cheat in cheats:
            expect(not isinstance(self.app.stage.run(cheat), Refusal), f"{cheat} to be allowed")
        self.frame()

    def centre(self, cell: Cell) -> Vector2:
        return Vector2(self.page.layout.cells.centres[cell])

    def locate(self, name: str) -> Vector2:
        """Waits for a control to appear and come to rest."""
        controls, places = self.kit.controls, [Vector2(-1, -1)]

        def at_rest() -> bool:
            if name in controls.shown:
                places.append(Vector2(controls.shown[name].rect.center))
            return len(places) > 2 and places[-1].distance_to(places[-2]) < 4

        self.until(at_rest, f"the control {name} on screen")
        return places[-1]

    def click(self, name: str) -> None:
        self.click_at(self.locate(name))

    def click_cell(self, cell: Cell) -> None:
        self.click_at(self.centre(cell))

    def select(self, cell: Cell) -> None:
        if self.page.hand.selected != cell:
            self.click_cell(cell)

    def tap(self, cell: Cell) -> None:
        self.select(cell)
        self.click_cell(cell)

    def drag(self, source: Cell, target: Cell) -> None:
        self.carry(self.centre(source), self.centre(target))

    def flick(self, source: Cell, direction: Point) -> None:
        """Lets go while still over the piece's own cell, so only the throw can merge it."""
        start = self.centre(source)
        step = Vector2(direction).normalize() * self.page.layout.cells.pitch * 0.24
        self.press(start)
        self.move(start + step)
        self.pointer = start + 2 * step
        self.post(pygame.MOUSEMOTION, pos=self._window_point())
        self.release()

    def type(self, text: str, composed_as: str = "") -> None:
        """`composed_as` is what an input method shows first, such as pinyin."""
        if composed_as:
            self.post(pygame.TEXTEDITING, text=composed_as, start=0, length=0)
            self.frame()
            self.photo("composing")
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.frame()
        self.frame()
        self.finish_loading()
