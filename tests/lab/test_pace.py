from statistics import median

import pytest

from game.lab.pace import opening_pace
from tests.support import content


def test_the_opening_has_the_pace_of_the_reference_in_the_median_of_fifty_seeds():
    runs = [opening_pace(content(), seed, 18) for seed in range(50)]
    opened = [median(run[minute].open_percent for run in runs) for minute in (0, 5, 18)]
    assert opened == [
        pytest.approx(3, abs=0.5),
        pytest.approx(46, abs=12),
        pytest.approx(76, abs=12),
    ]
    assert min(run[18].least_energy for run in runs) > 0
