"""Runs the steps in order on one game, and photographs as they ask."""

import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.ui.smoke import (
    card_steps,
    daily,
    dice_steps,
    event_steps,
    feature_steps,
    first_steps,
    further_steps,
    home_steps,
    offer_steps,
    panel_steps,
    pass_steps,
    screen_steps,
    side_board_steps,
    tutorial_steps,
)
from game.ui.smoke.driver import Driver, Setup, SmokeError, expect
from game.ui.smoke.photos import save_photo

Step = Callable[[Driver], None]

QUICK: Sequence[Step] = first_steps.STEPS
FULL: Sequence[Step] = (
    *first_steps.STEPS,
    *further_steps.AFTER_THE_QUICK_RUN,
    *tutorial_steps.STEPS,
    *home_steps.STEPS,
    tutorial_steps.later_lessons,
    home_steps.rating,
    *further_steps.STEPS,
    *feature_steps.STEPS,
    *screen_steps.STEPS,
    further_steps.window_shapes,
    home_steps.ending,
    further_steps.settings,
    further_steps.damaged_save,
    *event_steps.STEPS,
    *side_board_steps.STEPS,
    *card_steps.STEPS,
    *dice_steps.STEPS,
    *pass_steps.STEPS,
    *offer_steps.STEPS,
    *daily.STEPS,
    *panel_steps.STEPS,
)


@dataclass
class Result:
    name: str
    seconds: float = 0
    photos: list[str] = field(default_factory=list)
    failure: str | None = None
    skipped: bool = False


def run_steps(setup: Setup, steps: Sequence[Step], out: Path) -> Iterator[Result]:
    """Each step starts where the last one ended, so the first failure skips the rest."""
    driver, failed = Driver(setup), False
    try:
        for number, step in enumerate(steps, 1):
            result = Result(step.__name__, skipped=failed)
            if not failed:
                _run_step(driver, step, result, out / f"{number:02}-{step.__name__}")
                failed = result.failure is not None
            yield result
    finally:
        driver.close()


def _run_step(driver: Driver, step: Step, result: Result, stem: Path) -> None:
    def photograph(name: str) -> None:
        path = stem.with_name(f"{stem.name}-{name}.png")
        save_photo(driver.app.window.get_surface(), path)
        result.photos.append(path.name)

    driver.on_photo, started = photograph, time.perf_counter()
    try:
        step(driver)
        kit = driver.kit
        expect(not kit.canvas.overflows, f"this text to fit: {sorted(kit.canvas.overflows)}")
        expect(not kit.art.missing, f"these drawings to exist: {sorted(kit.art.missing)}")
        expect(not kit.say.missed, f"these texts to exist: {sorted(kit.say.missed)}")
    except Exception as error:
        result.failure = str(error) if isinstance(error, SmokeError) else traceback.format_exc()
        photograph("failure")
    result.seconds = time.perf_counter() - started
