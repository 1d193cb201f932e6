"""A designer's hands: on the panel, and on a copy of the tables."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.persistence.atomic import write_atomically
from game.persistence.table_source import TableSource
from game.ui.dev.workbench import Workbench
from game.ui.smoke.driver import Driver, expect

_RELOAD_PATIENCE = 30
_MOST_SCROLLS = 40


class Designer:
    def __init__(self, driver: Driver, bench: Workbench) -> None:
        self.driver, self.bench = driver, bench
        self.folder = bench.reloader.source.folder

    @classmethod
    def sit_down(cls, driver: Driver, source: TableSource) -> "Designer":
        """As --dev does, but on a copy of the data folder."""
        copy = shutil.copytree(source.folder, driver.setup.folders.home / "data")
        bench = driver.app.tools = Workbench(driver.app, TableSource(copy, source.overlays))
        return cls(driver, bench)

    def click(self, name: str) -> None:
        """It scrolls the sheet down to what is not in view."""
        controls, driver = self.bench.form.controls, self.driver
        for _ in range(_MOST_SCROLLS):
            if name in controls.shown:
                break
            driver.post(pygame.MOUSEMOTION, pos=self._point("sheet"))
            driver.post(pygame.MOUSEWHEEL, x=0, y=-3)
            driver.frame()
        expect(name in controls.shown, f"the control {name} on the panel")
        driver.post(pygame.MOUSEMOTION, pos=self._point(name))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=self._point(name), button=pygame.BUTTON_LEFT)
        driver.frame()

    def turn_to(self, tab: str) -> None:
        self.click(f"tab.{tab}")

    def enter(self, field: str, text: str) -> None:
        self.click(field)
        self.driver.type(text)
        self.driver.key(pygame.K_RETURN)

    def command(self, line: str) -> None:
        self.turn_to("console")
        self.enter("console.line", line)

    def edit(self, file: str | Path, old: str, new: str) -> None:
        path = self.folder / file
        text = path.read_text(encoding="utf-8")
        expect(old in text, f"{file} to hold {old}")
        write_atomically(path, text.replace(old, new, 1).encode(), durable=False)

    def until(self, condition: Callable[[], object], what: str) -> None:
        """In real time, which is what files are watched in."""
        deadline = time.monotonic() + _RELOAD_PATIENCE
        while not condition():
            expect(time.monotonic() < deadline, what)
            time.sleep(0.04)
            self.driver.frame(0)
        self.driver.frame(0)

    def _point(self, name: str) -> tuple[int, int]:
        form = self.bench.form
        scale = self.driver.app.window.size[1] / form.canvas.bounds.height
        x, y = form.controls.shown[name].rect.center
        return round(x * scale), round(y * scale)
