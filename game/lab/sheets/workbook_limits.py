"""Refuses a workbook that would take minutes or gigabytes to open, before openpyxl sees it."""

import io
from typing import NoReturn
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from game.base.decoding import MAX_DEPTH
from game.base.errors import InputError

MAX_WORKBOOK_BYTES = 16 * 2**20
MAX_UNPACKED_BYTES = 48 * 2**20
MAX_SHEETS = 500
MAX_TAGS = 3_000_000

_XML_SUFFIXES = (".xml", ".rels")


def unpacked(workbook: bytes) -> io.BytesIO:
    """The same archive with nothing compressed, so that no part can grow past its stated size."""
    if len(workbook) > MAX_WORKBOOK_BYTES:
        raise InputError(f"the file is over the limit of {MAX_WORKBOOK_BYTES // 2**20} MB")
    parts = _parts_of(ZipFile(io.BytesIO(workbook)))
    markup = {name: data for name, data in parts.items() if name.endswith(_XML_SUFFIXES)}
    if sum(data.count(b"<") for data in markup.values()) > MAX_TAGS:
        raise InputError(
            f"it is over the limit of {MAX_TAGS:,} XML tags; delete its unused rows and columns"
        )
    for name, data in markup.items():
        _Outline(name).check(data)
    plain = io.BytesIO()
    with ZipFile(plain, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return plain


def _parts_of(archive: ZipFile) -> dict[str, bytes]:
    entries, parts = archive.infolist(), {}
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise InputError(f"unpacked, it is over the limit of {MAX_UNPACKED_BYTES // 2**20} MB")
    for entry in entries:
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError("it is packed as no spreadsheet program would; save it again from one")
        with archive.open(entry) as part:
            parts[entry.filename] = part.read(entry.file_size)
    return parts


class _Outline:
    """Follows the elements of one part, and builds none of them."""

    def __init__(self, part: str) -> None:
        self._part, self._depth, self._sheets = part, 0, 0

    def check(self, data: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._enter, self._leave
        parser.EntityDeclHandler = self._refuse_entity
        if data:
            parser.Parse(data, True)

    def _enter(self, tag: str, _attributes: object) -> None:
        self._depth += 1
        self._sheets += tag == "sheet" or tag.endswith(":sheet")
        if self._depth > MAX_DEPTH:
            raise InputError(f"{self._part} is nested deeper than the limit of {MAX_DEPTH}")
        if self._sheets > MAX_SHEETS:
            raise InputError(f"it is over the limit of {MAX_SHEETS} sheets")

    def _leave(self, _tag: str) -> None:
        self._depth -= 1

    def _refuse_entity(self, *_declaration: object) -> NoReturn:
        raise InputError(f"{self._part} declares an XML entity, which no spreadsheet program does")
