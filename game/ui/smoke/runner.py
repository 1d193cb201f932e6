"""Runs one tour."""

import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from game.base.units import Millis
from game.content.content import Content
from game.content.loader import load_locale
from game.persistence.folders import UserFolders
from game.persistence.table_source import TableSource
from game.ui.smoke.checks.drawing import proofread
from game.ui.smoke.driver import Setup, SmokeError
from game.ui.smoke.photographer import Photographer
from game.ui.smoke.results import Result
from game.ui.smoke.step import Step, Tour


@dataclass(frozen=True)
class Plan:
    """What all the tours of a run have in common. Its paths are absolute."""

    source: TableSource
    cache: Path
    out: Path
    seed: int
    start: Millis
    size: tuple[int, int]
    language: str

    @cached_property
    def content(self) -> Content:
        return self.source.load(self.cache).for_seed(self.seed)

    @cached_property
    def texts(self) -> dict[str, dict[str, str]]:
        return load_locale(self.source.folder).texts


def run_tour(plan: Plan, tour: Tour) -> list[Result]:
    """A step that cannot go on skips the rest. A fault that is only seen does not."""
    results = [Result(tour=tour.name, step=step.name, skipped=True) for step in tour.steps]
    driver: Photographer | None = None
    with ExitStack() as stack:
        stack.enter_context(in_a_scratch_folder())
        for step, result in zip(tour.steps, results, strict=True):
            result.skipped, started = False, time.perf_counter()
            try:
                if driver is None:
                    driver = Photographer(setup_of(plan, tour), tour.preset, plan.out, result)
                    stack.callback(_close, driver)
                    tour.arrive(driver)
                driver.result = result
                step.play(driver)
                driver.note_drawing_faults()
                result.faults += _not_photographed(step, result)
            except Exception as error:
                _note_failure(error, result, driver)
                break
            finally:
                result.seconds = time.perf_counter() - started
    return results


@contextmanager
def in_a_scratch_folder() -> Iterator[None]:
    """Some screens show a path, which must read the same in every run."""
    scratch = TemporaryDirectory(prefix="hearthvale-", ignore_cleanup_errors=True)
    with scratch as folder, chdir(folder):
        yield


def setup_of(plan: Plan, tour: Tour) -> Setup:
    content, say = tour.tables(plan.content), proofread(plan.texts)
    folders = UserFolders(Path("home"), plan.cache)
    return Setup(
        content, say, folders, plan.seed, plan.start, plan.size, plan.language, plan.source
    )


def _not_photographed(step: Step, result: Result) -> Iterator[str]:
    seen = {photo.scene for photo in result.photos}
    for scene in step.scenes:
        if scene.__name__ not in seen:
            yield f"expected a photograph of {scene.__name__}"


def _note_failure(error: Exception, result: Result, driver: Photographer | None) -> None:
    result.faults.append(str(error) if isinstance(error, SmokeError) else traceback.format_exc())
    if driver:
        with suppress(Exception):  # Drawing may be what has failed.
            driver.photograph_failure()


def _close(driver: Photographer) -> None:
    try:
        driver.close()
    except Exception as error:
        _note_failure(error, driver.result, None)
