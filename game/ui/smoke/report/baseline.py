"""Compares a run's photographs with those of an earlier report."""

import filecmp
import shutil
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Mask, Surface

from game.base.errors import InputError
from game.ui.smoke.report.folder import BEFORE, DIFFERENCE, RECORD, read_record
from game.ui.smoke.report.png import save_png
from game.ui.smoke.results import Run

_EXACTLY = (1, 1, 1, 255)
_DIMMED, _CHANGED, _RING = "#505050", "#ff2080", "#ffe040"
_RING_WIDTH, _RING_GAP = 3, 12


class Change(NamedTuple):
    file: str
    share: float | None
    """Of the pixels. None if the two cannot be laid over one another."""


@dataclass
class Comparison:
    folder: Path
    earlier: Run
    changed: list[Change] = field(default_factory=list)
    new: list[str] = field(default_factory=list)
    gone: list[str] = field(default_factory=list)
    same: int = 0

    @property
    def copied(self) -> list[str]:
        return [*(change.file for change in self.changed), *self.gone]

    @property
    def summary(self) -> str:
        changed, new, gone = len(self.changed), len(self.new), len(self.gone)
        return f"{changed} changed, {new} new, {gone} gone, {self.same} the same"


class Baseline:
    """Making one refuses whatever would stop the comparison, before the long run."""

    def __init__(self, folder: Path, out: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"--baseline: {folder}: there is no such folder")
        if not (folder / RECORD).is_file():
            raise InputError(f"--baseline: {folder} is not a smoke report: it has no {RECORD}")
        for written in (out, out / BEFORE, out / DIFFERENCE):
            if written.exists() and written.samefile(folder):
                raise InputError(f"--baseline: {folder} would be overwritten; choose another --out")
        try:
            self._folder, self._run = folder, read_record(folder)
        except InputError as error:
            raise InputError(f"--baseline: {error}") from None
        for photo in self._run.photos:
            if not (folder / photo.file).is_file():
                raise InputError(f"--baseline: {folder / photo.file}: this photograph is missing")

    def compare(self, run: Run, out: Path, known_steps: Container[str]) -> Comparison:
        comparison = Comparison(self._folder, self._run)
        earlier = {photo.file for photo in self._run.photos}
        for file in (photo.file for photo in run.photos):
            if file not in earlier:
                comparison.new.append(file)
            elif change := _change(self._folder / file, out / file):
                comparison.changed.append(change)
            else:
                comparison.same += 1
        comparison.changed.sort(key=lambda change: -(change.share or 1))
        comparison.gone = self._gone(run, known_steps)
        for file in comparison.copied:
            (out / BEFORE).mkdir(exist_ok=True)
            shutil.copyfile(self._folder / file, out / BEFORE / file)
        return comparison

    def _gone(self, run: Run, known_steps: Container[str]) -> list[str]:
        """A step that failed or was left out says nothing of its photographs."""
        taken = {photo.file for photo in run.photos}
        passed = {result.step for result in run.results if result.outcome == "passed"}
        return [
            photo.file
            for result in self._run.results
            if result.step in passed or result.step not in known_steps
            for photo in result.photos
            if photo.file not in taken
        ]


def _change(earlier: Path, later: Path) -> Change | None:
    if filecmp.cmp(earlier, later, shallow=False):
        return None
    try:
        before, after = _load(earlier), _load(later)
    except pygame.error:
        return Change(later.name, None)
    if before.size != after.size:
        return Change(later.name, None)
    differing = pygame.mask.from_threshold(after, "black", _EXACTLY, before)
    differing.invert()
    if not differing.count():
        return None
    (later.parent / DIFFERENCE).mkdir(exist_ok=True)
    save_png(_highlighted(after, differing), later.parent / DIFFERENCE / later.name)
    return Change(later.name, differing.count() / (after.width * after.height))


def _load(path: Path) -> Surface:
    loaded = pygame.image.load(path)
    picture = Surface(loaded.size, depth=32)
    picture.blit(loaded)
    return picture


def _highlighted(picture: Surface, differing: Mask) -> Surface:
    """With a ring around it all, as a few pixels would not show in a thumbnail."""
    picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    marks = differing.to_surface(setcolor=_CHANGED, unsetcolor=(0, 0, 0, 0))
    picture.blit(marks)
    ring = marks.get_bounding_rect().inflate(2 * _RING_GAP, 2 * _RING_GAP)
    pygame.draw.rect(picture, _RING, ring, _RING_WIDTH)
    return picture
