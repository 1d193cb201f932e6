"""The files behind a sheet, read as they are and written back with the least change."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.base.decoding import MAX_FILE_BYTES, decode, parse_json
from game.base.errors import InputError
from game.content.loader import read_bytes
from game.content.locale import LANGUAGES
from game.content.problems import ContentError, Problem
from game.lab.sheets.forms import TEXT_KEY, Form

Raw = dict[str, Any]
"""A row as JSON holds it, sound or not."""


class StoredFile:
    """A file that is not there has nothing in it. One that is not JSON raises ContentError."""

    def __init__(self, folder: Path, name: str, shape: type) -> None:
        self.name, self._bytes, self._text = name, b"", ""
        self.exists = (folder / name).exists()
        try:
            self.document: Any = self._read(folder / name, shape) if self.exists else shape()
        except InputError as error:
            raise ContentError([Problem(name, str(error))]) from None

    def _read(self, path: Path, shape: type) -> Any:
        self._bytes = read_bytes(path)
        self._text = decode(self._bytes)
        document = parse_json(self._text)
        if not isinstance(document, shape):
            raise InputError(f"must hold its {'rows in [ ]' if shape is list else 'keys in { }'}")
        return list(map(_trimmed, document)) if isinstance(document, list) else _trimmed(document)

    def rewritten(self, document: list[Raw] | Raw) -> bytes | None:
        """One row a line, and each line that says the same as before stays. None for no change."""
        if self.exists and _entries(document) == _entries(self.document):
            return None
        opening, closing = "[]" if isinstance(document, list) else "{}"
        kept = self._lines(opening, closing)
        body = ",\n".join(kept.get(entry, f"  {entry}") for entry in _entries(document))
        text = f"{opening}\n{body}\n{closing}\n" if body else f"{opening}{closing}\n"
        data = text.replace("\n", "\r\n" if b"\r\n" in self._bytes else "\n").encode()
        if len(data) > MAX_FILE_BYTES:
            limit = f"would be over the limit of {MAX_FILE_BYTES // 2**20} MB"
            raise ContentError([Problem(self.name, limit)])
        return data

    def _lines(self, opening: str, closing: str) -> dict[str, str]:
        """The lines that hold one whole entry, by how that entry would be written."""
        lines = {}
        for line in (line.rstrip().removesuffix(",") for line in self._text.split("\n")):
            with suppress(ValueError):
                (entry,) = _entries(json.loads(f"{opening}{line}{closing}"))
                lines[entry] = line
        return lines


class Stored:
    """What a sheet stands for: a table's file, or a file of texts for each language."""

    def __init__(self, folder: Path, form: Form) -> None:
        self._form = form
        shape = list if form.key and form.part is None else dict
        self._files = [StoredFile(folder, name, shape) for name in form.files]
        self.exists = all(file.exists for file in self._files)

    @property
    def rows(self) -> list[Raw]:
        if self._form.part is None:
            document = self._files[0].document
            return list(document) if self._form.key else [document]
        rows: dict[str, Raw] = {}
        for language, file in zip(LANGUAGES, self._files, strict=True):
            for key, text in file.document.items():
                rows.setdefault(key, {TEXT_KEY: key})[language] = text
        return list(rows.values())

    def rewritten(self, rows: list[Raw]) -> dict[str, bytes]:
        """By name, the files that these rows change."""
        documents: list[Any] = [rows if self._form.key else rows[0]]
        if self._form.part is not None:
            pairs = zip(LANGUAGES, self._files, strict=True)
            documents = [_texts(rows, language, file.document) for language, file in pairs]
        files = zip(self._files, documents, strict=True)
        return {file.name: data for file, new in files if (data := file.rewritten(new))}


def _trimmed(raw: Any) -> Raw:
    if not isinstance(raw, dict):
        raise InputError("must hold rows of fields, each in { }")
    return {key.strip(): value for key, value in raw.items()}


def _entries(document: list[Raw] | Raw) -> list[str]:
    if isinstance(document, list):
        return [json.dumps(row, ensure_ascii=False) for row in document]
    return [json.dumps(dict([item]), ensure_ascii=False)[1:-1] for item in document.items()]


def _texts(rows: list[Raw], language: str, old: Raw) -> Raw:
    """Keys keep their order, however the sheet is sorted. A new one follows its neighbour there."""
    texts = {row[TEXT_KEY].strip(): row[language] for row in rows if language in row}
    leading: list[str] = []
    runs = {key: [key] for key in old if key in texts}
    run = leading
    for key in texts:
        if key in runs:
            run = runs[key]
        else:
            run.append(key)
    return {key: texts[key] for run in (leading, *runs.values()) for key in run}
