"""Rewrites the table reference from the tables' docstrings: python -m tools.make_reference"""

import re
from collections.abc import Iterator
from pathlib import Path

from game.lab.sheets.descriptions import table_notes
from game.lab.sheets.forms import Form, forms
from game.lab.sheets.notation import default_text

PAGE = Path(__file__).parent.parent / "docs" / "table-reference.md"

_OPENING = """\
# Table reference

This appendix of [Tables](tables.md) has every table and field, under the name that a sheet and an
overlay give it. `python -m tools.make_reference` makes it from the docstrings in `game/content/`,
so edit those.
"""


def reference() -> str:
    by_folder: dict[str, list[Form]] = {}
    for form in forms().values():
        by_folder.setdefault(form.folder, []).append(form)
    lines = [_OPENING, "| Folder | Tables |", "|---|---|"]
    for folder, members in by_folder.items():
        links = ", ".join(f"[{form.name}](#{form.name})" for form in members)
        lines.append(f"| {folder} | {links} |")
    for members in by_folder.values():
        lines += (line for form in members for line in _section(form))
    return "\n".join(lines) + "\n"


def _section(form: Form) -> Iterator[str]:
    files = ", ".join(f"`{file}`" for file in form.files)
    key = " and ".join(f"`{field}`" for field in form.key)
    about = f"{form.description} {table_notes(form.table.model)}".rstrip()
    yield from ("", f"## {form.name}", "", _escaped(about), "")
    yield f"{files}: {f'rows by {key}' if key else 'settings'}."
    yield from ("", "| Field | Takes | Default | Means |", "|---|---|---|---|")
    for column in form.columns.values():
        cells = map(_escaped, (str(column.shape), default_text(column), column.description))
        yield f"| `{column.name}` | {' | '.join(cells)} |"


def _escaped(text: str) -> str:
    return re.sub(r"[|*<]", r"\\\g<0>", text)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
