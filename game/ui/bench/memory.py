"""The memory that the game holds: at its peak, and over an hour."""

from itertools import cycle

import psutil

from game.base.units import SECOND
from game.ui.app import App
from game.ui.bench.tour import close_popups, stops, walk
from game.ui.bench.workload import Workload
from game.ui.kit import theme
from game.ui.scene import Place

_BOARD_FRAMES = 600
_FRAMES_A_STOP = 6
_FRAMES_A_MINUTE = round(60 / theme.LONGEST_FRAME)
_STOPS_A_MINUTE = 6
_MINUTES = 60


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 2**20


def peak_megabytes(app: App) -> float:
    workload, samples = Workload(app), []
    for _ in range(_BOARD_FRAMES):
        workload.frame()
        samples.append(megabytes())
    app.kit.say.language = "zh"  # Its fonts are the large ones.
    return max(samples + [megabytes() for _ in walk(app, _FRAMES_A_STOP, theme.LONGEST_FRAME)])


def peaks_by_minute(app: App) -> list[float]:
    """An hour of game time in the longest frames, with a look at another screen now and then."""
    stage, workload, peaks = app.stage, Workload(app), [0.0] * _MINUTES
    screens, stride = cycle(list(stops(stage))), theme.LONGEST_FRAME
    for minute in range(_MINUTES):
        for _ in range(_STOPS_A_MINUTE):
            next(screens)[1]()
            for number in range(_FRAMES_A_MINUTE // _STOPS_A_MINUTE):
                stage.show(stage.session.skip(round(stride * SECOND)))
                if number == _FRAMES_A_STOP:
                    peaks[minute] = max(peaks[minute], megabytes())
                    close_popups(stage)
                    stage.go(Place.BOARD)
                (workload.frame if number > _FRAMES_A_STOP else app.frame)(stride)
            peaks[minute] = max(peaks[minute], megabytes())
    return peaks
