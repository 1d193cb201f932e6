from collections import Counter

import pytest

from game.base.chance import Chance, Odds, _mix


def test_the_mixer_is_splitmix64():
    # The published first outputs for a state of 1234567.
    gamma = 0x9E3779B97F4A7C15
    assert [_mix(1234567 + n * gamma) for n in (1, 2)] == [6457827717110365317, 3203168211198807973]


def test_a_draw_in_one_stream_does_not_shift_another():
    alone, interleaved = Chance(7), Chance(7)
    expected = [alone.below("drops", 1000) for _ in range(20)]
    actual = []
    for _ in range(20):
        interleaved.below("customers", 5)
        actual.append(interleaved.below("drops", 1000))
    assert actual == expected


def test_neighbouring_seeds_and_streams_differ():
    firsts = {Chance(seed).below(name, 2**40) for seed in range(-5, 50) for name in "ab"}
    assert len(firsts) == 110


def test_weights_set_the_odds_and_zero_never_comes_up():
    chance, odds = Chance(1), Odds({"never": 0, "rare": 1, "common": 3})
    drawn = Counter(chance.weighted("s", odds) for _ in range(8000))
    assert set(drawn) == {"rare", "common"}
    assert drawn["rare"] / 8000 == pytest.approx(0.25, abs=0.02)


def test_a_draw_without_replacement_follows_the_weights_and_stops_when_they_run_out():
    chance = Chance(1)
    draws = [chance.distinct("s", {"a": 3, "b": 1, "c": 0}, 3) for _ in range(2000)]
    assert {tuple(sorted(draw)) for draw in draws} == {("a", "b")}
    assert sum(draw[0] == "a" for draw in draws) / 2000 == pytest.approx(0.75, abs=0.03)
