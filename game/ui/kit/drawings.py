"""Finds drawings by name, such as pieces/FoodA03. A PNG overrides the SVG of the same name."""

import hashlib
from functools import cached_property
from pathlib import Path

from game.base.decoding import decode
from game.base.errors import InputError
from game.content.loader import read_bytes
from game.ui.kit.palette import Palette, is_painted
from game.ui.kit.svg import ViewBox, rasterise, view_box

_IN_PALETTE = "@"


def painted(name: str, palette: Palette) -> str:
    """The name of a drawing in these colours."""
    return _IN_PALETTE.join((name, *palette))


def read_text(path: Path) -> str:
    try:
        return decode(read_bytes(path))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


class Drawing:
    def __init__(self, path: Path, shared: str, palette: Palette) -> None:
        self.path, self.shared = path, shared
        self.source = read_text(path)
        # A drawing that takes no paint is rendered once for all palettes.
        self.palette = palette if is_painted(self.source) else Palette()

    @cached_property
    def box(self) -> ViewBox:
        try:
            return view_box(self.source)
        except ValueError as error:
            raise InputError(f"{self.path}: {error}") from None

    @cached_property
    def fingerprint(self) -> str:
        whole = "".join((self.shared, self.source, *self.palette))
        return hashlib.sha256(whole.encode()).hexdigest()[:24]

    def render(self, longest_side: int) -> bytes:
        scale = longest_side / max(self.box.width, self.box.height)
        size = max(1, round(self.box.width * scale)), max(1, round(self.box.height * scale))
        try:
            return rasterise(self.source, self.shared, size, self.palette)
        except ValueError as error:
            raise InputError(f"{self.path}: {error}") from None


class Drawings:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._shared = read_text(folder / "shared.svg")
        self._found: dict[str, Drawing | None] = {}

    def svg(self, name: str) -> Drawing | None:
        if name not in self._found:
            file, *colours = name.split(_IN_PALETTE)
            path, palette = self.folder / f"{file}.svg", Palette(*colours)
            self._found[name] = self._read(path, palette) if path.is_file() else None
        return self._found[name]

    def png(self, name: str) -> Path | None:
        path = self.folder / f"{name.partition(_IN_PALETTE)[0]}.png"
        return path if path.is_file() else None

    def read_png(self, path: Path) -> bytes:
        return path.read_bytes()

    def has(self, name: str) -> bool:
        return bool(self.svg(name) or self.png(name))

    def names(self, group: str = "") -> list[str]:
        start = len(self.folder.as_posix()) + 1
        paths = (self.folder / group).rglob("*.svg")
        names = (path.as_posix()[start:].removesuffix(".svg") for path in paths)
        return sorted(name for name in names if name != "shared")

    def _read(self, path: Path, palette: Palette) -> Drawing | None:
        return Drawing(path, self._shared, palette)
