# Builds dist/hearthvale with: uv run pyinstaller hearthvale.spec
# To add the runtime of the drop model, end that with: -- --with-model
# ruff: noqa: F821  (PyInstaller supplies Analysis, EXE and the rest.)
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

root = Path(SPECPATH)
sys.path.insert(0, str(root))

from tools import packaging  # noqa: E402

with_model = "--with-model" in sys.argv
imported_by_name = "game.cli", "game.ui.events.screens", "game.ui.meta.screens"
analysis = Analysis(
    [str(root / "main.py")],
    datas=[*copy_metadata("resvg"), *packaging.font_files(), *packaging.report_files()],
    hiddenimports=[
        module for package in imported_by_name for module in collect_submodules(package)
    ],
    excludes=packaging.LEFT_OUT + ([] if with_model else packaging.MODEL_RUNTIME),
    # The descriptions of the tables' fields are read from their source.
    module_collection_mode={"game.content": "pyz+py"},
)
analysis.datas = [entry for entry in analysis.datas if not packaging.is_unused_font(entry[0])]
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
packaging.furnish(root, Path(DISTPATH) / "hearthvale", with_model=with_model)
