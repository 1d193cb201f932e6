"""A record of a bug, for the player to send in."""

import platform
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from game import __version__


def write_crash_log(folder: Path, error: BaseException, commands: Iterable[object]) -> Path | None:
    """None if the disk refuses it."""
    path = folder / f"crash-{datetime.now(UTC):%Y%m%d-%H%M%S}.txt"
    lines = [
        f"Hearthvale {__version__}, Python {platform.python_version()}, {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
        "The last commands, with game time in milliseconds:",
        *map(str, commands),
    ]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    except OSError:
        return None
    return path
