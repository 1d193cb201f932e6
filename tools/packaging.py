"""What hearthvale.spec adds to PyInstaller's own work: fonts, an icon, licences and the data."""

import re
import shutil
import struct
import sys
import sysconfig
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path, PurePosixPath

from PyInstaller.utils.hooks import collect_data_files

from game.persistence.folders import shipped
from game.ui.kit.drawings import Drawings
from game.ui.kit.fonts import FONT_FILES, font_path

# Libraries pick these up when they happen to be installed. A cluster's workers need a checkout or a
# wheel, so Dask is left out too.
LEFT_OUT = [
    "dask",
    "distributed",
    "hypothesis",
    "mypy",
    "PIL",
    "plotly",
    "rich",
    "setuptools",
    "tkinter",
    "yaml",
]
MODEL_RUNTIME = ["numpy", "onnxruntime"]

_UNUSED_FONTS = re.compile(r"NotoSans(Arabic|Georgian|Hebrew|JP|KR)-")
_BESIDE_THE_PROGRAM = ("assets", "data", "docs", "examples", "saves")
_ICON_SIZES = (16, 32, 48, 64, 256)
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|OFL|LGPL")


def font_files() -> list[tuple[str, str]]:
    return [
        (str(font_path(*kind)), str(PurePosixPath(package, file).parent))
        for kind, (package, file) in FONT_FILES.items()
    ]


def is_unused_font(name: str) -> bool:
    return bool(_UNUSED_FONTS.search(name))


def report_files() -> list[tuple[str, str]]:
    charts = distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    templates = collect_data_files("game.lab.report") + collect_data_files("game.ui.smoke.report")
    return [(str(charts), "plotly/package_data"), *templates]


def icon_png(size: int) -> bytes:
    drawing = Drawings(shipped("assets") / "art").svg("icons/app")
    if drawing is None:
        raise FileNotFoundError("assets/art/icons/app.svg")
    return drawing.render(size)


def write_icon(folder: Path) -> str:
    """An .ico file is a short directory followed by whole PNG files."""
    images = {size: icon_png(size) for size in _ICON_SIZES}
    directory, offset = struct.pack("<HHH", 0, 1, len(images)), 6 + 16 * len(images)
    for size, png in images.items():
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    path = folder / "hearthvale.ico"
    path.write_bytes(directory + b"".join(images.values()))
    return str(path)


def furnish(root: Path, build: Path, *, with_model: bool) -> None:
    for name in _BESIDE_THE_PROGRAM:
        shutil.copytree(root / name, build / name, dirs_exist_ok=True)
    (build / "hearthvale.png").write_bytes(icon_png(_ICON_SIZES[-1]))
    _collect_licences(root, build / "licences", MODEL_RUNTIME if with_model else [])


def _collect_licences(root: Path, folder: Path, extras: list[str]) -> None:
    # pygame-ce's wheel carries SDL and its codecs, but not their licences.
    shutil.copytree(
        root / "tools" / "licences", folder / "SDL and its libraries", dirs_exist_ok=True
    )
    for name in sorted({"pyinstaller", *extras, *_dependencies("hearthvale")}):
        for file in distribution(name).files or ():
            if _LICENCE_FILE.search(file.name):
                _copy(Path(file.locate()), folder / name)
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (python := Path(place) / "LICENSE.txt").is_file():
            _copy(python, folder / "python")


def _copy(file: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, folder / file.name)


def _dependencies(name: str) -> set[str]:
    found = set()
    for requirement in distribution(name).requires or ():
        needed = re.split(r"[^\w.-]", requirement)[0]
        if "extra ==" not in requirement:
            try:
                found |= {needed, *_dependencies(needed)}
            except PackageNotFoundError:
                continue  # It is for another platform or Python.
    return found
