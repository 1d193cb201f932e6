"""Opens a workbook, a folder or a CSV file, and tells which table each sheet is."""

from pathlib import Path

from game.base.errors import InputError
from game.lab.sheets.csv_files import CSV_SUFFIXES, csv_tab
from game.lab.sheets.findings import Findings, near_miss
from game.lab.sheets.forms import CONTENTS, forms
from game.lab.sheets.grid import NOTE, Tab, folded, is_note
from game.lab.sheets.workbook_reader import WORKBOOK_SUFFIXES, workbook_tabs

# What spreadsheets and file managers leave beside a file.
_LITTER = (".", "~$")


def tabs_by_table(path: Path, findings: Findings) -> dict[str, Tab]:
    names = {folded(name): name for name in forms()}
    tabs: dict[str, Tab] = {}
    for tab in _tabs_at(path, findings):
        if any(map(is_note, tab.titles)) or CONTENTS in map(folded, tab.titles):
            continue
        name = next((names[title] for title in map(folded, tab.titles) if title in names), None)
        if name is None:
            _skip(tab, findings)
        elif tabs.setdefault(name, tab) is not tab:
            findings.refuse(tab.label, f"holds the table {name}, and so does {tabs[name].label}")
    if not tabs and not findings.problems:
        raise InputError(f"{path}: no sheet or CSV file has the name of a table, such as pieces")
    return tabs


def _tabs_at(path: Path, findings: Findings) -> list[Tab]:
    try:
        if path.is_dir():
            return _tabs_in(path, findings)
        if not path.exists():
            raise InputError("there is no such file or folder")
        if path.suffix.lower() in CSV_SUFFIXES:
            return [csv_tab(path)]
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            return workbook_tabs(path)
        raise InputError("only .xlsx and .csv files can be imported; save it as one of those")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


def _tabs_in(folder: Path, findings: Findings) -> list[Tab]:
    files = [file for file in sorted(folder.iterdir()) if not file.name.startswith(_LITTER)]
    for file in files:
        if file.suffix.lower() in WORKBOOK_SUFFIXES:
            findings.warn(file.name, "is skipped; import a workbook by its own path")
    return [csv_tab(file) for file in files if file.suffix.lower() in CSV_SUFFIXES]


def _skip(tab: Tab, findings: Findings) -> None:
    if meant := near_miss(tab.titles[0], forms()):
        advice = f"did you mean {meant}? To have it skipped, start its name with {NOTE}"
        findings.refuse(tab.label, f"there is no such table; {advice}")
    else:
        findings.warn(tab.label, "is no table, and is skipped")
