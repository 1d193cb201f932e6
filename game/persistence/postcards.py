"""Keeps the pictures that the player saves."""

from contextlib import suppress
from itertools import count
from pathlib import Path


def keep_postcard(folder: Path, stem: str, png: bytes) -> Path:
    """Under a name that no file has yet. A failure raises OSError, and leaves no half picture."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / (f"{stem}.png" if number == 1 else f"{stem}-{number}.png")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        path.write_bytes(png)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
