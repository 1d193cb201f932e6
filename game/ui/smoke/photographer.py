"""The driver of a smoke run. It photographs as the steps ask, and notes every fault on the way."""

import re
from contextlib import nullcontext
from itertools import count
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.session import Session
from game.ui.dev.workbench import Workbench
from game.ui.kit.canvas import Canvas
from game.ui.popups.popup import Popup
from game.ui.smoke.checks.controls import misplaced
from game.ui.smoke.checks.drawing import drawing_faults
from game.ui.smoke.driver import Driver, Setup
from game.ui.smoke.hands import FRAME, STRIDE
from game.ui.smoke.report.png import save_png
from game.ui.smoke.results import Photo, Result
from game.ui.smoke.sketch import Sketch

_MARK, _MARK_WIDTH = "#ff0000", 3
_MOST_SETTLING_FRAMES = 12


class Photographer(Driver):
    canvas_kind: type[Canvas] = Sketch

    def __init__(self, setup: Setup, preset: str | None, out: Path, result: Result) -> None:
        self.result = result
        """Of the step in hand."""
        self._out = out
        super().__init__(setup, preset)

    def open_window(self, session: Session) -> None:
        super().open_window(session)
        self.kit.art.makes_do = False  # Or the pixels would depend on what the cache holds.

    def frame(self, seconds: float = FRAME) -> None:
        self.app.frame_ms = 0  # The designer panel shows it, and no two runs would agree.
        super().frame(seconds)

    def close(self) -> None:
        self.note_drawing_faults()
        super().close()

    def photo(self, name: str) -> None:
        self._settle()
        picture = self._expose()
        file = self._save(picture, name)
        self.result.photos.append(Photo(file=file, scene=type(self.top).__name__))
        self._check_controls(picture, file)

    def photograph_failure(self) -> None:
        self.result.evidence.append(self._save(self._expose(), "failure"))

    def note_drawing_faults(self) -> None:
        self.result.faults += drawing_faults(self.kit)

    def _settle(self) -> None:
        """A fade would show a frame that was never painted, and a deaf popup has no controls."""
        scenes, controls = self.app.stage.scenes, self.kit.controls
        for _ in range(_MOST_SETTLING_FRAMES):
            if not scenes.in_transition and (controls.shown or not isinstance(self.top, Popup)):
                return
            self.frame(STRIDE)

    def _expose(self) -> Surface:
        """The other frames are only sketched, and their stills hold no pixels."""
        canvas, stage, window = self.kit.canvas, self.app.stage, self.app.window.get_surface()
        self.kit.motion.advance(0)
        stage.forget()
        with canvas.painting() if isinstance(canvas, Sketch) else nullcontext():
            window.set_clip(None)
            canvas.aim_at(canvas.target)
            self.app.draw()
        stage.forget()
        return window

    def _check_controls(self, picture: Surface, file: str) -> None:
        surfaces = [(self.kit.controls, self.kit.canvas)]
        if isinstance(bench := self.app.tools, Workbench) and bench.is_open:
            surfaces.append((bench.form.controls, bench.form.canvas))
        places: list[FRect] = []
        for controls, canvas in surfaces:
            for fault in misplaced(controls.shown.values(), canvas.bounds):
                self.result.faults.append(f"{file}: {fault.words}")
                places += (FRect(canvas.pixels(control.rect)) for control in fault.controls)
        if places:
            marked = picture.copy()
            for place in places:
                pygame.draw.rect(marked, _MARK, place, _MARK_WIDTH)
            label = Path(file).stem.removeprefix(f"{self.result.step}-")
            self.result.evidence.append(self._save(marked, f"{label}-marked"))

    def _save(self, picture: Surface, label: str) -> str:
        stem = re.sub(r"[^\w.-]", "_", f"{self.result.step}-{label}")
        taken = {*(photo.file for photo in self.result.photos), *self.result.evidence}
        files = (f"{stem}-{number}.png" if number > 1 else f"{stem}.png" for number in count(1))
        file = next(file for file in files if file not in taken)
        save_png(picture, self._out / file)
        return file
