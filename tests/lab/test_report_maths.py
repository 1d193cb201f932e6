from collections import Counter

import pytest

from game.lab.report.comparison import Verdict, difference
from game.lab.report.levels import level_times
from game.lab.report.maths import censored_median, spread_of, student_t
from game.lab.report.words import number, share, signed
from tests.lab.diaries import diary, study, words


@pytest.mark.parametrize(
    ("freedom", "printed"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (19, 2.093), (120, 1.980), (1000, 1.962)],
)
def test_critical_values_match_the_printed_tables(freedom, printed):
    assert student_t(freedom) == pytest.approx(printed, abs=0.0005)


def test_percentiles_interpolate_and_heed_counts():
    assert spread_of(Counter(range(0, 101, 10))) == (10, 50, 90)
    assert spread_of(Counter([10, 20])) == (11, 15, 19)
    assert spread_of(Counter({1: 8, 5: 3})) == (1, 1, 5)
    assert spread_of(Counter([7])) == (7, 7, 7)
    assert spread_of(Counter()) is None


def test_an_unfinished_stay_is_neither_short_nor_ignored():
    assert censored_median([10, 20, 30], [1, 1, 1, 1]) == 20
    assert censored_median([10, 20, 30], [99, 99]) == 30
    assert censored_median([10], [99, 99]) is None


def test_a_level_that_most_have_not_left_gets_a_lower_bound():
    some = study(diary(1, hours=[2, 3]), diary(2, hours=[4]), diary(3, hours=[6]))
    first, second, _ = level_times(some, some.everyone)
    assert first == (1, 4 * 3600, True, 3, 3)
    assert second == (2, 18 * 3600, False, 3, 1)


def test_a_difference_is_paired():
    """The changes are 1, 2 and 3: a mean of 2, and a standard error of 1 / sqrt(3)."""
    found = difference([(10, 11), (500, 502), (90, 93), (None, 7)])
    assert (found.players, found.baseline, found.mean) == (3, 200, 202)
    assert found.change == pytest.approx((2, 4.303 / 3**0.5), abs=0.001)
    assert (found.figures()["percent"], found.verdict) == (1, Verdict.UNCLEAR)


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ([10, 11, 12], Verdict.HIGHER),
        ([-10, -11, -12], Verdict.LOWER),
        ([0, 0], Verdict.SAME),
        ([50], Verdict.TOO_FEW),
        ([1] * 5, Verdict.TOO_FEW),
        ([1] * 6, Verdict.HIGHER),
        ([], Verdict.TOO_FEW),
    ],
)
def test_verdicts(changes, verdict):
    assert difference([(100, 100 + change) for change in changes]).verdict is verdict


def test_numbers_are_short_and_never_mislead():
    assert list(map(number, (1234.5678, 2.345678, -0.000001, None))) == ["1,235", "2.35", "0", "–"]
    assert list(map(signed, (2, -2, 0.000001))) == ["+2", "-2", "0"]
    assert list(map(share, (0, 0.2, 99.8, 100))) == ["0%", "<1%", ">99%", "100%"]
    durations = map(words().duration, (45, 90, 86_400, 216_000))
    assert list(durations) == ["45 s", "1.5 min", "24 h", "2.5 days"]
