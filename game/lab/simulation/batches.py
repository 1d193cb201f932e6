"""What is asked of the processes that play, wherever they are."""

import traceback
from collections.abc import Sequence
from typing import NamedTuple

from game.base.errors import InputError
from game.content.rulebook import TablesBySeed
from game.lab.simulation.diary import Diary
from game.lab.simulation.player import Job, persona_of, play


class Batch(NamedTuple):
    """Players under one set of tables."""

    tables: TablesBySeed
    jobs: Sequence[Job]


class Ticket(NamedTuple):
    """A job, and where its diary belongs."""

    batch: int
    place: int
    job: Job


class PlayerCrashError(Exception):
    """A bug or a lost process, as opposed to bad input."""

    def __init__(self, ticket: Ticket, cause: str) -> None:
        super().__init__(ticket, cause)
        self.ticket, self.cause = ticket, cause

    def __str__(self) -> str:
        return f"the player with seed {self.ticket.job.seed} could not finish: {self.cause}"


def longest_first(batches: Sequence[Batch]) -> list[Ticket]:
    """Batch by batch. The short jobs come last, so that no core waits long for another."""
    tickets = [
        Ticket(number, place, job)
        for number, batch in enumerate(batches)
        for place, job in enumerate(batch.jobs)
    ]
    return sorted(tickets, key=lambda one: (one.batch, -_effort(batches[one.batch], one.job)))


def _effort(batch: Batch, job: Job) -> int:
    persona = persona_of(batch.tables.for_seed(job.seed), job)
    return job.days * persona.visits * persona.most_minutes


def play_ticket(tables: TablesBySeed, ticket: Ticket) -> Diary:
    try:
        return play(tables, ticket.job)
    except InputError:
        raise
    except Exception:
        raise PlayerCrashError(ticket, f"\n{traceback.format_exc().rstrip()}") from None
