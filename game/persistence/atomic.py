"""Replaces a file so that a crash leaves the old bytes or the new, never a mixture."""

import os
import time
from contextlib import suppress
from pathlib import Path

_ATTEMPTS = 8
_RETRY_SECONDS = 0.05


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """`durable` also waits for the disk, which a file that can be made again need not do."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """On Windows, a virus scanner or an indexer can hold the target open for a moment."""
    for _ in range(_ATTEMPTS - 1):
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(_RETRY_SECONDS)
    draft.replace(path)
