"""The folder of a report. Only files that an earlier report left there are replaced."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from game.base.errors import InputError
from game.lab.cells import FORMULA_STARTS
from game.lab.report.page import MARK, PAGE
from game.lab.writing import write_all

Headers = Mapping[str, Sequence[str]]
"""By the name of a CSV file, its columns."""
Rows = Iterable[Sequence[object]]

_BYTES_TO_KNOW_A_FILE = 1024
_DECIMALS = 4


class Folder:
    """Making one refuses whatever would stop the report being written, before the long run."""

    def __init__(self, path: Path, headers: Headers) -> None:
        self._path, self._headers, self.page = path, headers, path / PAGE
        try:
            if path.exists() and not path.is_dir():
                raise InputError(f"--out: {path} is a file, and must be a folder")
            nearest = next(one for one in (path, *path.absolute().parents) if one.exists())
            TemporaryFile(dir=nearest).close()
            self._claim(PAGE, MARK)
            for name, columns in headers.items():
                self._claim(name, ",".join(columns))
        except OSError as error:
            raise InputError(f"--out: {path} cannot be written: {error.strerror}") from None

    def write(self, page: bytes, sheets: Mapping[str, Rows]) -> None:
        files = {self._path / name: _csv(self._headers[name], sheets[name]) for name in sheets}
        write_all(files | {self.page: page})

    def _claim(self, name: str, mark: str) -> None:
        path = self._path / name
        if not path.exists():
            return
        if not (path.is_file() and mark.encode() in _start_of(path)):
            raise InputError(
                f"--out: {path} is not from a report, and would be replaced. "
                "Move it, or choose another folder"
            )


def _start_of(path: Path) -> bytes:
    try:
        with path.open("r+b") as file:
            return file.read(_BYTES_TO_KNOW_A_FILE)
    except PermissionError:
        advice = "close it if a spreadsheet has it open"
        raise InputError(f"--out: {path} cannot be written; {advice}") from None


def _csv(header: Sequence[str], rows: Rows) -> bytes:
    """With a byte-order mark, or Excel would not take it for UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    if isinstance(value, float):
        return f"{round(value, _DECIMALS) + 0:.{_DECIMALS}f}".rstrip("0").rstrip(".")
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
