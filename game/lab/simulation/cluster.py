"""Workers on a Dask cluster. They need the game installed, and the tables travel with the jobs."""

import pickle
import re
import warnings
from collections.abc import Generator, Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

from game import __version__
from game.base.errors import InputError
from game.lab.simulation.batches import Batch, PlayerCrashError, Ticket, play_ticket
from game.lab.simulation.diary import Diary
from game.persistence.folders import FROZEN

PATIENCE_S: float = 5

_ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-f:]+\]):(?P<port>[0-9]{1,5})", re.I)
_PORTS = range(1, 2**16)
_GET_THE_EXTRA = (
    "the packaged build leaves it out, so run a checkout or a wheel with the extra `cluster`"
    if FROZEN
    else 'install the extra `cluster` in the checkout (pip install ".[cluster]", '
    "or uv sync --extra cluster)"
)

_unpacked = lru_cache(maxsize=2)(pickle.loads)


def on_cluster(
    batches: Sequence[Batch], tickets: list[Ticket], typed: str
) -> Generator[tuple[Ticket, Diary]]:
    address = _checked(typed)
    dask = _import_dask()
    with _connect(dask, address) as client:
        _check_workers(client, address)
        futures = _submit(client, batches, tickets)
        for future in dask.as_completed(list(futures), loop=client.loop):
            ticket = futures.pop(future)
            yield ticket, _diary_of(future, ticket)


def play_packed(tables: bytes, ticket: bytes) -> bytes:
    """Runs on a worker. Only bytes go either way, so that the scheduler needs no game."""
    try:
        return pickle.dumps(play_ticket(_unpacked(tables), pickle.loads(ticket)))
    except PlayerCrashError as error:
        return pickle.dumps(error)
    except InputError as error:
        return pickle.dumps(InputError(f"--cluster: on a worker, {error}"))


def _checked(typed: str) -> str:
    found = _ADDRESS.fullmatch(typed.strip().rstrip("/"))
    if not found or int(found["port"]) not in _PORTS:
        raise InputError(f"--cluster: {typed!r} is not an address such as tcp://127.0.0.1:8786")
    return found[0].lower()


def _import_dask() -> Any:
    try:
        return import_module("distributed")
    except ImportError as error:
        raise InputError(f"--cluster needs Dask ({error}); {_GET_THE_EXTRA}") from None


def _connect(dask: Any, address: str) -> Any:
    try:
        with warnings.catch_warnings(
            action="ignore", category=dask.versions.VersionMismatchWarning
        ):
            return dask.Client(address, timeout=PATIENCE_S, set_as_default=False)
    except Exception as error:  # Whatever else listens there can make it fail in any way.
        raise InputError(
            f"--cluster: no Dask scheduler answered at {address} within {PATIENCE_S} s "
            f"({str(error) or type(error).__name__}). docs/designing.md tells how to start one"
        ) from None


def _check_workers(client: Any, address: str) -> None:
    def installed_version() -> str | None:
        """Nested, so that it travels whole to a worker that may lack this module."""
        try:
            import_module("game.lab.simulation.cluster")
        except ImportError:
            return None
        return str(import_module("game").__version__)

    try:
        client.wait_for_workers(1, timeout=PATIENCE_S)
    except TimeoutError:
        raise InputError(
            f"--cluster: the scheduler at {address} has no workers. "
            "docs/designing.md tells how to start some"
        ) from None
    for worker, version in sorted(client.run(installed_version, on_error="return").items()):
        if version != __version__:
            has = f"has version {version} of" if isinstance(version, str) else "cannot import"
            raise InputError(
                f"--cluster: the worker {worker} {has} the game. "
                f"Install hearthvale {__version__} there, on the same version of Python"
            )


def _submit(client: Any, batches: Sequence[Batch], tickets: list[Ticket]) -> dict[Any, Ticket]:
    def hearthvale_player(tables: bytes, ticket: bytes) -> Any:
        return import_module("game.lab.simulation.cluster").play_packed(tables, ticket)

    # Unlike scattered data, the result of a task outlives the worker that holds it.
    tables = [client.submit(bytes, pickle.dumps(batch.tables), pure=False) for batch in batches]
    futures = {}
    for turn, ticket in enumerate(tickets):
        arguments = tables[ticket.batch], pickle.dumps(ticket)
        futures[client.submit(hearthvale_player, *arguments, pure=False, priority=-turn)] = ticket
    return futures


def _diary_of(future: Any, ticket: Ticket) -> Diary:
    try:
        outcome: Diary | Exception = pickle.loads(future.result())
    except Exception as error:
        raise PlayerCrashError(ticket, f"the cluster failed: {error!r}") from None
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
