# Builds dist/hearthvale with: uv run pyinstaller hearthvale.spec
# ruff: noqa: F821  (PyInstaller supplies Analysis, EXE and the rest.)
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

root = Path(SPECPATH)
sys.path.insert(0, str(root))

from tools import packaging  # noqa: E402

analysis = Analysis(
    [str(root / "main.py")],
    datas=[*copy_metadata("resvg"), *packaging.font_files()],
    hiddenimports=collect_submodules("game.cli"),
    excludes=packaging.LEFT_OUT,
)
archive = PYZ(analysis.pure)
on_windows = sys.platform == "win32"
icon = packaging.write_icon(Path(workpath)) if on_windows else None

# A windowed program on Windows cannot print, so commands there get an executable of their own.
consoles = {"hearthvale": False, "hearthvale-console": True} if on_windows else {"hearthvale": True}
executables = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in consoles.items()
]
COLLECT(*executables, analysis.binaries, analysis.datas, name="hearthvale")
packaging.furnish(root, Path(DISTPATH) / "hearthvale")
