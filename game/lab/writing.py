"""Writes several files: all of them, or none."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.base.errors import InputError
from game.persistence.atomic import write_atomically

_ANY_WRITE_PERMISSION = 0o222


def write_all(files: Mapping[Path, bytes]) -> None:
    """The slow work comes before and after, so a running game sees the files change at once."""
    files = {path.resolve(): data for path, data in files.items()}
    spares: dict[Path, Path] = {}
    written: list[Path] = []
    path = None
    try:
        for path in filter(Path.exists, files):
            spares[path] = _spare_copy(path)
        for path, data in files.items():
            write_atomically(path, data, durable=False)
            written.append(path)
        for path in files:
            _wait_for_disk(path)
    except OSError as error:
        outcome = _put_back(written, spares)
        raise InputError(f"{path}: cannot be written: {_cause(error)}. {outcome}") from None
    except KeyboardInterrupt:
        _put_back(written, spares)
        raise
    finally:
        for spare in spares.values():
            with suppress(OSError):
                spare.unlink()


def _spare_copy(path: Path) -> Path:
    """Renaming it back takes no room, so it works on a full disk too."""
    # A rename would replace a read-only file, which someone has made so on purpose.
    if not path.stat().st_mode & _ANY_WRITE_PERMISSION or not os.access(path, os.W_OK):
        raise OSError(None, "it is read-only")
    spare = path.with_name(f"{path.name}.{os.getpid()}.old")
    write_atomically(spare, path.read_bytes())
    return spare


def _wait_for_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _put_back(written: list[Path], spares: dict[Path, Path]) -> str:
    """A spare that cannot be put back is taken off the list, and so is kept."""
    stranded = []
    for path in written:
        spare = spares.pop(path, None)
        try:
            if spare:
                spare.replace(path)
            else:
                path.unlink()
        except OSError:
            stranded.append(f"Rename {spare} to {path.name}" if spare else f"Delete {path}")
    return f"Not all could be undone. {'. '.join(stranded)}" if stranded else "Nothing was changed"


def _cause(error: OSError) -> str:
    hint = "; close it if another program has it open" if type(error) is PermissionError else ""
    return f"{error.strerror}{hint}"
