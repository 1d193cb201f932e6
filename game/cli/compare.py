"""`compare`: the same bots under two sets of tables, and what differs beyond chance."""

import json
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.base.errors import InputError
from game.cli import bots
from game.cli.opening import table_source
from game.cli.sides import Entry, Experiment
from game.cli.status import Status
from game.cli.terminal import print_table
from game.content.problems import ContentError
from game.content.tables import TABLES
from game.lab.report.comparison_pages import compare_page, verdict_table
from game.persistence.folders import user_path

_USAGE = (
    "compare needs one or two sides, each an overlay or a folder of tables, such as: "
    "compare dda-on, or compare old-data new-data"
)


@bots.reporting_crashes
def run(options: Namespace) -> Status:
    experiment = Experiment(options, _entries(options), baseline=0)
    comparison, say = experiment.comparison, experiment.say
    page = compare_page(comparison, bots.whole_command(options, "compare", *options.sides), say)
    experiment.write(page)
    second = comparison.sides[-1]
    if options.json:
        changes = [change._asdict() for change in comparison.changes(second)]
        differences = experiment.differences_json(second)
        print(json.dumps(experiment.as_json() | {"differences": differences, "changes": changes}))
        return Status.DONE
    print(page.title, page.subtitle, "", sep="\n")
    print_table(verdict_table(comparison.differences(second), say))
    experiment.print_ending([say("table.verdicts.how"), *page.notes])
    return Status.DONE


def _entries(options: Namespace) -> list[Entry]:
    data, overlays = options.data, options.overlay
    if not all(map(str.strip, options.sides)):
        raise InputError(_USAGE)
    match options.sides:
        case [] if overlays:
            sides = [_entry(data, []), _entry(data, overlays)]
        case [second]:
            sides = [_entry(data, overlays), _side(second, data, overlays)]
        case [first, second]:
            sides = [_side(first, data, overlays), _side(second, data, overlays)]
        case _:
            raise InputError(_USAGE)
    lettered = zip("AB", sides, strict=True)
    return [entry._replace(name=f"{letter}: {entry.name}") for letter, entry in lettered]


def _side(typed: str, data: Path | None, overlays: Sequence[str]) -> Entry:
    folder = user_path(typed)
    if any((folder / table.file.path).is_file() for table in TABLES.values()):
        return _entry(folder, overlays)
    try:
        return _entry(data, [*overlays, typed])
    except InputError as error:
        if folder.is_dir() and not isinstance(error, ContentError):
            raise InputError(f"{typed}: this folder holds no tables") from None
        raise


def _entry(data: Path | None, overlays: Sequence[str]) -> Entry:
    source = table_source(Namespace(data=data, overlay=overlays))
    try:
        rulebook = source.load()
    except ContentError as error:
        raise _in(source.folder, error) from None
    name = " + ".join([source.folder.resolve().name, *(path.stem for path in source.overlays)])
    return Entry(name, rulebook, ("simulate", *bots.table_options(data, overlays)))


def _in(folder: Path, error: ContentError) -> ContentError:
    """With two folders, a table's own name does not say which is meant."""
    files = {table.file.path for table in TABLES.values()}
    return ContentError(
        [
            problem._replace(file=str(folder / problem.file)) if problem.file in files else problem
            for problem in error.problems
        ]
    )
