import multiprocessing
import socket
import sys
from functools import cache

import pytest

from game.base.errors import InputError
from game.content.overlays import overlay_from
from game.content.rulebook import Rulebook
from game.lab.simulation import cluster
from game.lab.simulation.batches import Batch, PlayerCrashError, longest_first
from game.lab.simulation.player import Job
from game.lab.simulation.runner import run_batches
from tests.support import START, content


@cache
def batches():
    """Two sets of tables, under which visits last one minute and two."""
    jobs = [Job(1, 1, START, "casual"), Job(2, 1, START, "heavy"), Job(3, 1, START, "regular")]
    overlays = [overlay_from("", {"set": {"personas.*.most_minutes": one}}) for one in (1, 2)]
    return [Batch(Rulebook(content(), [overlay]), jobs) for overlay in overlays]


@cache
def played_here():
    return run_batches(batches(), workers=1)


def doomed():
    """The second player's saved game is no game."""
    tables, (first, second, _) = batches()[0]
    return [Batch(tables, [first, second._replace(preset="broken")])]


def local_cluster(workers):
    """Even with no dashboard there is an HTTP server, which must stay on loopback."""
    return pytest.importorskip("distributed").LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )


@pytest.fixture(scope="module")
def dask():
    with local_cluster(2) as local:
        yield local


def test_diaries_come_in_the_order_of_their_jobs_and_under_their_own_tables():
    short, longer = played_here()
    assert [diary.seed for diary in short] == [diary.seed for diary in longer] == [1, 2, 3]
    assert max(short[0].visit_seconds) <= 60 < max(longer[0].visit_seconds)


def test_the_longest_jobs_start_first():
    assert [(one.batch, one.job.seed) for one in longest_first(batches())][:4] == [
        *((0, 2), (0, 3), (0, 1)),
        (1, 2),
    ]


def test_processes_play_as_this_one_does():
    ticks = []
    assert run_batches(batches(), workers=2, progress=lambda: ticks.append(1)) == played_here()
    assert len(ticks) == 6
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("workers", [1, 2])
def test_a_crash_names_its_seed_and_leaves_no_process(workers):
    with pytest.raises(PlayerCrashError, match=r"(?s)seed 2 .*AttributeError"):
        run_batches(doomed(), workers=workers)
    assert not multiprocessing.active_children()


def test_a_process_that_dies_is_no_hang():
    others = set(multiprocessing.active_children())

    def kill_the_workers():
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    with pytest.raises(PlayerCrashError, match="its process ended"):
        run_batches(batches(), workers=2, progress=kill_the_workers)


def test_a_cluster_plays_as_this_process_does(dask):
    assert run_batches(batches(), cluster=dask.scheduler_address) == played_here()


def test_a_crash_on_a_cluster_names_its_seed(dask):
    with pytest.raises(PlayerCrashError, match="seed 2 "):
        run_batches(doomed(), cluster=dask.scheduler_address)


def test_a_worker_with_another_version_is_refused(dask, monkeypatch):
    monkeypatch.setattr("game.__version__", "0.0.1")
    with pytest.raises(InputError, match=r"has version 0\.0\.1 of the game"):
        run_batches(batches(), cluster=dask.scheduler_address)


def test_a_worker_without_the_game_is_refused(dask, monkeypatch):
    monkeypatch.setitem(sys.modules, "game.lab.simulation.cluster", None)
    with pytest.raises(InputError, match="cannot import the game"):
        run_batches(batches(), cluster=dask.scheduler_address)


def test_a_cluster_with_no_workers_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_S", 1)
    with local_cluster(0) as empty, pytest.raises(InputError, match="has no workers"):
        run_batches(batches(), cluster=empty.scheduler_address)


def test_an_address_where_nobody_answers_is_refused(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "PATIENCE_S", 0.2)
    with socket.socket() as silent, pytest.raises(InputError, match="no Dask scheduler answered"):
        silent.bind(("127.0.0.1", 0))
        run_batches(batches(), cluster=f"127.0.0.1:{silent.getsockname()[1]}")


@pytest.mark.parametrize("address", ["", "scheduler", "http://127.0.0.1:1", "127.0.0.1:70000"])
def test_a_malformed_address_is_refused(address, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="is not an address such as"):
        run_batches(batches(), cluster=address)


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="extra `cluster`"):
        run_batches(batches(), cluster="127.0.0.1:8786")
