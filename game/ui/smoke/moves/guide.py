"""Does only what the guide shows."""

from collections.abc import Callable

from game.base.units import SECOND
from game.ui.guide.pointer import Pointer
from game.ui.popups.queued import QueuedPopup
from game.ui.scenes.dialogue import DialogueScene
from game.ui.smoke.driver import Driver, SmokeError, expect

_MOST_MOVES = 6000
_MOST_WAITS = 200
_DAWDLE = 10 * SECOND
_GLANCE = 0.4
"""Seconds of animation in a frame that is only waited through."""


def follow_guide(driver: Driver, goal: Callable[[], object], what: str) -> None:
    """It knows nothing of the game: it clicks or drags where the hand does, and else it waits."""
    photographed, waits = set[str](), 0
    driver.app.longest_frame = _GLANCE
    for _ in range(_MOST_MOVES):
        if goal():
            return
        pointer = driver.app.guide.pointer
        waits = 0 if pointer else waits + 1
        expect(waits < _MOST_WAITS, f"the guide to point the way to {what}")
        if pointer is None:
            driver.clock.now += _DAWDLE
            driver.frame(_GLANCE if waits > 1 else 0)
        elif (subject := _subject(driver, pointer)) and subject not in photographed:
            photographed.add(subject)
            driver.frame(_GLANCE)
            driver.frame(_GLANCE)
            driver.photo(subject)
        else:
            obey(driver, pointer)
    raise SmokeError(f"expected {what} within {_MOST_MOVES} moves")


def obey(driver: Driver, pointer: Pointer) -> None:
    if pointer.aim.end:
        driver.carry(pointer.aim.start.center, pointer.aim.end.center)
    else:
        driver.click_at(pointer.aim.start.center)


def _subject(driver: Driver, pointer: Pointer) -> str | None:
    """What is worth a photograph the first time that it shows."""
    top = driver.top
    if isinstance(top, DialogueScene):
        return top.line.picture if not top.is_typing else None
    return top.due.kind if isinstance(top, QueuedPopup) else pointer.sentence
