"""Drawings that may be edited while they are on show. A broken one keeps its last good self."""

import io
from collections.abc import Collection
from pathlib import Path

import pygame

from game.base.errors import InputError
from game.ui.kit.drawings import Drawing, Drawings, read_text
from game.ui.kit.palette import Palette
from game.ui.kit.svg import check_syntax, view_box

_TRIAL_PIXELS = 8


class LiveDrawings(Drawings):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.faults: dict[Path, str] = {}
        self._last_good: dict[tuple[Path, Palette], Drawing] = {}
        self._pngs: dict[Path, bytes] = {}

    def refresh(self, changed: Collection[Path]) -> None:
        for path in changed:
            self.faults.pop(path, None)
            if not path.is_file():
                self._pngs.pop(path, None)
            elif path == self.folder / "shared.svg":
                self._take_shared(path)
            elif path.suffix == ".png":
                self._take_png(path)
            else:
                self._try(path)
        untouched = self._found.items()
        self._found = {name: one for name, one in untouched if one and one.path not in changed}

    def png(self, name: str) -> Path | None:
        path = super().png(name)
        if path and path not in self._pngs and path not in self.faults:
            self._take_png(path)
        return path if path in self._pngs else None

    def read_png(self, path: Path) -> bytes:
        return self._pngs[path]

    def _read(self, path: Path, palette: Palette) -> Drawing | None:
        """It may have been spoilt a moment ago, before any watcher has noticed."""
        if path not in self.faults:
            try:
                drawing = Drawing(path, self._shared, palette)
                check_syntax(drawing.source)
                view_box(drawing.source)
                self._last_good[path, palette] = drawing
            except (InputError, ValueError) as error:
                self._note(path, error)
        return self._last_good.get((path, palette))

    def _try(self, path: Path) -> None:
        try:
            Drawing(path, self._shared, Palette()).render(_TRIAL_PIXELS)
        except InputError as error:
            self._note(path, error)

    def _take_shared(self, path: Path) -> None:
        try:
            shared = read_text(path)
            check_syntax(shared)
            Drawing(self.folder / "icons/question.svg", shared, Palette()).render(_TRIAL_PIXELS)
        except (InputError, ValueError) as error:
            self._note(path, error)
        else:
            self._shared, self._found = shared, {}

    def _take_png(self, path: Path) -> None:
        try:
            image = path.read_bytes()
            pygame.image.load(io.BytesIO(image))
        except (OSError, pygame.error) as error:
            self._note(path, error)
        else:
            self._pngs[path] = image

    def _note(self, path: Path, error: Exception) -> None:
        file = path.relative_to(self.folder.parent).as_posix()
        self.faults[path] = f"{file}: {str(error).removeprefix(f'{path}: ')}"
