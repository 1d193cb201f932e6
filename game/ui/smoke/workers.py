"""Shares the tours among processes."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, as_completed
from dataclasses import replace
from functools import cache

from game.ui.smoke.pool import client_pool
from game.ui.smoke.results import Result
from game.ui.smoke.runner import Plan, run_tour
from game.ui.smoke.step import Tour
from game.ui.smoke.tours import choose


def run_tours(plan: Plan, tours: Sequence[Tour], jobs: int) -> Iterator[list[Result]]:
    """Yields each tour's results as it ends."""
    jobs = min(jobs, len(tours))
    if jobs == 1:
        yield from (run_tour(plan, tour) for tour in tours)
        return
    unloaded = replace(plan)
    with client_pool(jobs) as pool:
        running = {pool.submit(_run, unloaded, tour.steps[-1].name): tour for tour in tours}
        for future in as_completed(running):
            is_lost = isinstance(future.exception(), BrokenExecutor)
            yield _lost(running[future]) if is_lost else future.result()


def _run(plan: Plan, last_step: str) -> list[Result]:
    (tour,) = choose([last_step])
    return run_tour(_first_copy(plan), tour)


@cache
def _first_copy(plan: Plan) -> Plan:
    """It has the tables loaded already."""
    return plan


def _lost(tour: Tour) -> list[Result]:
    first, *rest = (step.name for step in tour.steps)
    fault = f"a process died before this tour had ended; try --jobs 1 --only {tour.name}"
    return [
        Result(tour=tour.name, step=first, faults=[fault]),
        *(Result(tour=tour.name, step=step, skipped=True) for step in rest),
    ]
