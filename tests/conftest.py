import io
import shutil
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from game.cli import main  # noqa: E402
from game.content.loader import load_content  # noqa: E402
from game.persistence import table_source  # noqa: E402
from tests.support import DATA, content  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real user folder, a screen or a speaker."""
    folder = tmp_path / "策划 测试"
    monkeypatch.setenv("HEARTHVALE_HOME", str(folder))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return folder


@pytest.fixture(scope="session")
def art_cache(pytestconfig):
    """All workers and runs share it. Art is cached by its content, so none can go stale."""
    return pytestconfig.cache.mkdir("rendered")


@pytest.fixture
def warm_home(home, art_cache):
    """For a command that would otherwise render all of the art anew."""
    home.mkdir()
    (home / "cache").symlink_to(art_cache, target_is_directory=True)
    return home


@pytest.fixture
def data(tmp_path):
    """A copy of the tables, to be spoilt."""
    return shutil.copytree(DATA, tmp_path / "data")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """It reads the shipped tables only once, and any others each time."""
    monkeypatch.setattr(
        table_source,
        "load_content",
        lambda folder: content() if folder == DATA else load_content(folder),
    )

    def run(*arguments, stdin=b""):
        raw = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(raw)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
