"""Plays many players. A diary depends on its job and its tables alone, so not on who plays it."""

import os
from collections.abc import Callable, Generator, Sequence
from contextlib import closing

from game.lab.simulation.batches import Batch, Ticket, longest_first, play_ticket
from game.lab.simulation.cluster import on_cluster
from game.lab.simulation.diary import Diary
from game.lab.simulation.processes import in_processes


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_batches(
    batches: Sequence[Batch],
    *,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[], object] = lambda: None,
) -> list[list[Diary]]:
    """Each batch's diaries, in the order of its jobs. `progress` is called as each arrives.

    One worker means this process, and None means one for each core.
    """
    tickets = longest_first(batches)
    workers = min(workers or usable_cores(), len(tickets))
    if cluster is not None:
        arrivals = on_cluster(batches, tickets, cluster)
    elif workers > 1:
        arrivals = in_processes(batches, tickets, workers)
    else:
        arrivals = _here(batches, tickets)
    diaries: list[dict[int, Diary]] = [{} for _ in batches]
    with closing(arrivals):
        for ticket, diary in arrivals:
            diaries[ticket.batch][ticket.place] = diary
            progress()
    return [[batch[place] for place in sorted(batch)] for batch in diaries]


def _here(batches: Sequence[Batch], tickets: list[Ticket]) -> Generator[tuple[Ticket, Diary]]:
    for ticket in tickets:
        yield ticket, play_ticket(batches[ticket.batch].tables, ticket)
