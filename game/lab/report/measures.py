"""One number a player, for each thing that two sets of tables are compared by."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from game.base.units import MINUTE, SECOND
from game.content.economy import Currency
from game.lab.report.maths import mean_of, pooled, ratio
from game.lab.report.study import total
from game.lab.report.summary import CENTS
from game.lab.simulation.diary import Diary

Measure = Callable[[Diary], float | None]
"""None for a player to whom it does not apply."""


def _minutes(seconds: float | None) -> float | None:
    return seconds and seconds * SECOND / MINUTE


def _coins_per_energy(diary: Diary) -> float | None:
    return ratio(total(diary, "coins_earned"), total(diary, "energy_spent"))


def _visit_minutes(diary: Diary) -> float | None:
    return _minutes(ratio(total(diary, "seconds_played"), diary.visit_seconds.total()))


def _gems_spent(diary: Diary) -> int:
    return sum(amount for (currency, _), amount in diary.sinks.items() if currency is Currency.GEM)


def _event_completion(diary: Diary) -> float | None:
    return mean_of(pooled(record.completions for record in diary.events.values()))


MEASURES: dict[str, Measure] = {
    "level": lambda diary: diary.days[-1].level,
    "chapter": lambda diary: diary.days[-1].chapter,
    "builds": lambda diary: diary.days[-1].builds,
    "coins_earned": partial(total, field="coins_earned"),
    "energy_spent": partial(total, field="energy_spent"),
    "coins_per_energy": _coins_per_energy,
    "orders_served": partial(total, field="orders_served"),
    "order_cost": lambda diary: mean_of(diary.order_costs),
    "order_wait_minutes": lambda diary: _minutes(mean_of(diary.order_waits)),
    "visit_minutes": _visit_minutes,
    "free_cells": lambda diary: fmean(day.free_cells for day in diary.days),
    "gems_earned": partial(total, field="gems_earned"),
    "gems_spent": _gems_spent,
    "dollars_spent": lambda diary: total(diary, "cents_spent") / CENTS,
    "event_completion_percent": _event_completion,
    "stuck_percent": lambda diary: 0 if diary.stuck_at_s is None else 100,
}
