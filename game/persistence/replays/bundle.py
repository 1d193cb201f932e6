"""A bug as one zip file, for someone else to reproduce."""

import io
import platform
import traceback
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from game import __version__
from game.base.errors import InputError
from game.persistence.folders import new_file, time_stamp
from game.persistence.replays.recording import HEADER

REPLAY, LOG, SCREENSHOT, SAVE = "commands.replay", "log.txt", "screenshot.png", "save.json"
ZIP_FAULTS = BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError
_LOG_HEAD = 2**16


class Evidence(NamedTuple):
    """All is optional, as a crash may come before there is a game or a window."""

    replay: bytes = b""
    facts: Mapping[str, object] = {}
    last_commands: tuple[str, ...] = ()
    save: bytes = b""
    """The game as it stood, or after a crash in the rules the last good save."""
    screenshot: bytes = b""


def write_bundle(folder: Path, evidence: Evidence, error: BaseException | None = None) -> Path:
    parts = {
        LOG: _log(evidence, error).encode(errors="backslashreplace"),
        REPLAY: evidence.replay and HEADER + evidence.replay,
        SAVE: evidence.save,
        SCREENSHOT: evidence.screenshot,
    }
    zipped = io.BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as bundle:
        for name, data in parts.items():
            if data:
                bundle.writestr(name, data)
    try:
        stem = f"{'crash' if error else 'bug'}-{time_stamp()}"
        return new_file(folder, stem, ".zip", zipped.getvalue())
    except OSError as failure:
        raise InputError(f"{folder}: cannot be written to: {failure.strerror}") from None


def logs_a_crash(path: Path) -> bool:
    with suppress(*ZIP_FAULTS, KeyError), ZipFile(path) as bundle, bundle.open(LOG) as log:
        return b"\nTraceback" in log.read(_LOG_HEAD)
    return False


def _log(evidence: Evidence, error: BaseException | None) -> str:
    lines = [
        f"Hearthvale {__version__}, Python {platform.python_version()}, {platform.platform()}",
        *(f"{name}: {fact}" for name, fact in evidence.facts.items()),
    ]
    if error:
        lines += ["", "".join(traceback.format_exception(error)).rstrip()]
    if evidence.last_commands:
        lines += ["", "The last commands, by game time in milliseconds:", *evidence.last_commands]
    return "\n".join(lines) + "\n"
