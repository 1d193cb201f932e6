"""Writes the tables out, and keeps whatever that would replace."""

import io
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from game.base.errors import InputError, suggestion
from game.lab.sheets.csv_files import csv_bytes
from game.lab.sheets.pages import Page
from game.lab.sheets.workbook_writer import workbook_bytes
from game.lab.writing import write_all

_OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers", ".tsv", ".json")
_TIME_OF_SAVING = "docProps/core.xml"


class Export(NamedTuple):
    sheets: int
    backup: Path | None
    """The file or folder that holds what was there, if that was any different."""


def export(pages: list[Page], path: Path, title: str) -> Export:
    suffix = "" if path.is_dir() else path.suffix.lower()
    if suffix == ".xlsx":
        return Export(len(pages), _write_file(path, workbook_bytes(pages, title)))
    if suffix == ".csv":
        return Export(1, _write_file(path, csv_bytes(_page_called(path, pages))))
    if suffix in _OTHER_SPREADSHEETS or path.is_file():
        raise InputError(f"{path}: export to an .xlsx workbook, a folder, or one TABLE.csv")
    files = {path / f"{page.form.name}.csv": csv_bytes(page) for page in pages}
    return Export(len(pages), _write_folder(path, files))


def _page_called(path: Path, pages: list[Page]) -> Page:
    by_name = {page.form.name: page for page in pages}
    if path.stem not in by_name:
        hint = suggestion(path.stem, by_name) or "; export to a folder to get them all"
        raise InputError(f"{path}: there is no table {path.stem}{hint}")
    return by_name[path.stem]


def _write_file(path: Path, data: bytes) -> Path | None:
    if not (old := _replaced(path, data)):
        write_all({path: data})
        return None
    # In a folder of its own, a CSV file keeps its table's name and is not imported with the rest.
    if path.suffix.lower() == ".csv":
        backup = _unused(path.parent, "backup-") / path.name
    else:
        backup = _unused(path.parent, f"{path.stem}.backup-", path.suffix)
    write_all({backup: old, path: data})
    return backup


def _write_folder(folder: Path, files: dict[Path, bytes]) -> Path | None:
    backup = _unused(folder, "backup-")
    kept = {
        backup / path.name: old for path, data in files.items() if (old := _replaced(path, data))
    }
    write_all(kept | files)
    return backup if kept else None


def _unused(folder: Path, start: str, end: str = "") -> Path:
    paths = (folder / f"{start}{number}{end}" for number in count(1))
    return next(path for path in paths if not path.exists())


def _replaced(path: Path, data: bytes) -> bytes | None:
    """What writing this would destroy."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: is a folder, a pipe or a device, and cannot be replaced")
    try:
        old = path.read_bytes() if path.exists() else data
    except OSError as error:
        advice = "close it if another program has it open"
        raise InputError(f"{path}: cannot be backed up: {error.strerror}; {advice}") from None
    return None if _essence(old) == _essence(data) else old


def _essence(data: bytes) -> object:
    """Two exports of the same tables differ in nothing but the time."""
    try:
        parts = ZipFile(io.BytesIO(data)).infolist()
    except BadZipFile:
        return data
    return {part.filename: part.CRC for part in parts if part.filename != _TIME_OF_SAVING}
