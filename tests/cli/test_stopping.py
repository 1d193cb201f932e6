"""A long run off screen ends at once when it is told to, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")

# A shell starts its background jobs deaf to Ctrl+C.
PROGRAM = (
    "import signal, sys, game.cli\n"
    "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    "sys.exit(game.cli.main())"
)


@pytest.mark.parametrize(
    ("command", "jobs", "stop"),
    [
        ("smoke", 1, signal.SIGTERM),
        ("smoke", 2, signal.SIGTERM),
        ("monkey --every-preset --events 500000", 1, signal.SIGTERM),
        ("monkey --every-preset --events 500000", 2, signal.SIGTERM),
        ("monkey --every-preset --events 500000", 2, signal.SIGINT),
    ],
)
def test_a_run_ends_with_its_workers_and_scratch_files(warm_home, tmp_path, command, jobs, stop):
    (scratch := tmp_path / "scratch").mkdir()
    arguments = *command.split(), "--jobs", str(jobs), "--out", str(tmp_path / "report")
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM, *arguments],
        cwd=ROOT,
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as run:
        try:
            deadline = time.monotonic() + 60
            while sum("saves" in folders for _, folders, _ in os.walk(scratch)) < jobs:
                assert time.monotonic() < deadline and run.poll() is None
                time.sleep(0.1)
            # A terminal sends Ctrl+C to the whole group.
            (os.killpg if stop == signal.SIGINT else os.kill)(run.pid, stop)
            _, errors = run.communicate(timeout=20)  # A worker would hold the pipe open.
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
    assert (run.returncode, errors, list(scratch.iterdir())) == (128 + stop, b"", [])
