"""The loading page, and the workers that render behind it."""

import time
from dataclasses import replace

from game.ui.kit.canvas import Canvas
from game.ui.scenes.home import HomePage
from game.ui.scenes.loading import LoadingPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.step import shows

_PATIENCE = 120


@shows(LoadingPage)
def cold_start(driver: Driver) -> None:
    """With an empty cache of its own, and the canvas that a player has."""
    folders = driver.setup.folders
    driver.close()
    driver.setup = replace(driver.setup, folders=replace(folders, cache=folders.home / "cache"))
    driver.canvas_kind = Canvas
    driver.open()
    art, deadline = driver.kit.art, time.monotonic() + _PATIENCE
    expect(isinstance(driver.top, LoadingPage), "the loading page")
    while art.pending:  # With no frame, so that the page is caught at the same point each time.
        expect(time.monotonic() < deadline, "the art to finish rendering")
        time.sleep(0.02)
        art.collect()
    driver.photo("loading")
    art.has_workers = False  # They would go on to all the other drawings.
    driver.until(lambda: isinstance(driver.app.stage.scenes.page, HomePage), "home to follow")


STEPS = (cold_start,)
