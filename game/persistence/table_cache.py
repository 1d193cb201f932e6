"""Keeps tables that have passed every check, as validating them is a fifth of a start."""

import hashlib
import io
import pickle
import sys
from contextlib import suppress
from datetime import date
from enum import Enum
from pathlib import Path
from typing import Any

import pydantic

import game.base
import game.content
from game.base.errors import InputError
from game.content.content import Content
from game.content.fields import Row
from game.content.loader import load_content, read_bytes, table_hash
from game.content.provenance import Provenance
from game.content.tables import Tables
from game.persistence.atomic import write_atomically
from game.persistence.folders import FROZEN

_DIGEST_SIZE = 32
_MOST_BYTES = 64 * 2**20


class _RowsOnly(pickle.Unpickler):
    """It builds rows and dates, and calls nothing else, whatever the file may hold."""

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith("game.content.") or (module, name) == ("datetime", "date"):
            found = getattr(sys.modules.get(module), name, None)
            if isinstance(found, type) and issubclass(found, Tables | Row | Enum | date):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a table")


def load_content_cached(folder: Path, cache: Path) -> Content:
    """As `load_content`. Any change to a table, or to the code that reads them, is noticed."""
    file = cache / "tables.bin"
    try:
        tables, code = table_hash(folder), _code_stamps()
    except (InputError, OSError):
        return load_content(folder)
    with suppress(InputError, pickle.UnpicklingError):
        kept = read_bytes(file, _MOST_BYTES)
        seal, body = kept[:_DIGEST_SIZE], kept[_DIGEST_SIZE:]
        if seal == _seal(tables, code, body):
            return Content(_RowsOnly(io.BytesIO(body)).load(), provenance=Provenance(tables))
    content = load_content(folder)
    with suppress(OSError):
        if content.provenance.table_hash == tables:  # A table may have been saved meanwhile.
            body = pickle.dumps(content.tables)
            write_atomically(file, _seal(tables, code, body) + body, durable=False)
    return content


def _seal(tables: str, code: str, body: bytes) -> bytes:
    return hashlib.sha256((tables + code).encode() + body).digest()


def _code_stamps() -> str:
    packages = (Path(package.__path__[0]) for package in (game.base, game.content))
    code = (
        [Path(sys.executable)] if FROZEN else sorted(f for p in packages for f in p.rglob("*.py"))
    )
    stamps = [(str(file), (stat := file.stat()).st_mtime_ns, stat.st_size) for file in code]
    return repr((pydantic.VERSION, sys.version, stamps))
