"""Reads the data folder. The only part of the rules that touches a file."""

from hashlib import sha256
from itertools import product
from operator import attrgetter
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.base.decoding import MAX_FILE_BYTES, decode, parse_json
from game.base.errors import InputError
from game.content.checks import cross_check
from game.content.content import Content
from game.content.fields import MAX_ROWS, Row
from game.content.locale import LANGUAGES, PARTS, Locale, locale_file
from game.content.problems import MAX_PROBLEMS, ContentError, Problem, explain, row_label
from game.content.provenance import Provenance
from game.content.table_files import Table
from game.content.tables import TABLES, Tables

_UNREADABLE = object()


def read_bytes(path: Path, most: int = MAX_FILE_BYTES, *, or_pipe: bool = False) -> bytes:
    """Stops one byte past the size limit, which is enough for the caller to refuse the file."""
    try:
        # Opening a pipe could wait for ever.
        if path.exists() and not (path.is_file() or (or_pipe and path.is_fifo())):
            raise InputError(
                f"is {'a folder' if path.is_dir() else 'a pipe or a device'}, not a file"
            )
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None


def load_content(folder: Path) -> Content:
    """Raises one ContentError with every problem. Links are checked once each row is sound."""
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder of tables")
    problems: list[Problem] = []
    tables = {name: load_table(folder, table, problems) for name, table in TABLES.items()}
    if problems:
        raise ContentError(problems)
    content = Content(Tables(**tables), provenance=Provenance(table_hash(folder)))
    if problems := cross_check(content):
        raise ContentError(problems)
    return content


def table_hash(folder: Path) -> str:
    """The same in a checkout on Windows, which has other line ends."""
    files = (read_bytes(folder / table.file.path) for table in TABLES.values())
    hashes = (sha256(file.replace(b"\r\n", b"\n")).digest() for file in files)
    return sha256(b"".join(hashes)).hexdigest()[:16]


def load_table(folder: Path, table: Table, problems: list[Problem]) -> Any:
    return read_table(table, _read_json(folder, table.file.path, problems), problems)


def load_locale(folder: Path) -> Locale:
    problems: list[Problem] = []
    texts: dict[str, dict[str, str]] = {language: {} for language in LANGUAGES}
    for language, part in product(LANGUAGES, PARTS):
        texts[language] |= _read_texts(folder, locale_file(language, part), problems)
    if problems:
        raise ContentError(problems)
    return Locale(texts)


def _read_json(folder: Path, file: str, problems: list[Problem]) -> Any:
    try:
        return parse_json(decode(read_bytes(folder / file)))
    except InputError as error:
        problems.append(Problem(file, str(error)))
        return _UNREADABLE


def _has_shape(document: Any, shape: type, file: str, problems: list[Problem]) -> bool:
    entries = "rows" if shape is list else "keys"
    if isinstance(document, list | dict) and isinstance(document, shape):
        if len(document) <= MAX_ROWS:
            return True
        problems.append(Problem(file, f"is over the limit of {MAX_ROWS:,} {entries}"))
    elif document is not _UNREADABLE:
        expected = "a list of rows, in [ ]" if shape is list else "keys and values, in { }"
        problems.append(Problem(file, f"must hold {expected}"))
    return False


def _read_texts(folder: Path, file: str, problems: list[Problem]) -> dict[str, str]:
    texts = _read_json(folder, file, problems)
    if not _has_shape(texts, dict, file, problems):
        return {}
    problems += [
        Problem(file, "must be text, in quotes", field=key)
        for key, text in texts.items()
        if not isinstance(text, str)
    ]
    return {key.strip(): text for key, text in texts.items()}


def read_table(table: Table, document: Any, problems: list[Problem]) -> Any:
    """The rows of a JSON document, or the one row of a table of settings."""
    file = table.file
    if not _has_shape(document, list if file.key else dict, file.path, problems):
        return None
    if not file.key:
        return read_row(table, document, "", problems)
    if not document and not file.may_be_empty:
        problems.append(Problem(file.path, "needs at least one row"))
    key_fields = file.key.split()
    key_of = attrgetter(*key_fields)
    rows, first_with_key = [], dict[object, int]()
    for index, raw in enumerate(document):
        if len(problems) > MAX_PROBLEMS:
            break
        row = _clean_row(table, raw) or read_row(table, raw, _label(table, index, raw), problems)
        if row is None:
            continue
        rows.append(row)
        if (first := first_with_key.setdefault(key_of(row), index)) != index:
            message, label = f"is a duplicate of row {first + 1}", _label(table, index, raw)
            problems.append(Problem(file.path, message, label, ", ".join(key_fields)))
    return rows


def _label(table: Table, index: int, raw: Any) -> str:
    return row_label(index, raw.get(table.file.key.split()[0]) if isinstance(raw, dict) else None)


def _clean_row(table: Table, raw: Any) -> Row | None:
    """The short way, for the thousands of rows that need no tidying and have no fault."""
    if type(raw) is not dict or "" in raw.values() or None in raw.values():
        return None
    try:
        return table.model.model_validate(raw)
    except ValidationError:
        return None


def read_row(table: Table, raw: Any, label: str, problems: list[Problem]) -> Row | None:
    if isinstance(raw, dict):
        # An empty spreadsheet cell arrives as null or "", and means the default.
        raw = {key.strip(): value for key, value in raw.items() if value not in (None, "")}
    try:
        return table.model.model_validate(raw)
    except ValidationError as error:
        for detail in error.errors()[: MAX_PROBLEMS + 1]:
            field = ".".join(map(str, detail["loc"])).removesuffix(".[key]")
            problems.append(Problem(table.file.path, explain(detail, table.model), label, field))
        return None
