"""`tables`: to and from a workbook or CSV files, and JSON Schemas for editors."""

import json
from argparse import Namespace
from pathlib import Path

from game.base.errors import InputError
from game.cli.console import warn
from game.cli.opening import data_folder, table_source
from game.cli.status import Status
from game.content.problems import ContentError, Problem
from game.lab.sheets.exporting import export
from game.lab.sheets.importing import Import
from game.lab.sheets.pages import pages_of
from game.lab.sheets.schemas import EDITOR_SETTINGS, write_schemas
from game.persistence.folders import user_path


def run(options: Namespace) -> Status:
    action = {"export": _export, "import": _import, "schemas": _schemas}[options.action]
    try:
        if options.overlay and options.action != "export":
            raise InputError(f"--overlay goes with tables export, not with {options.action}")
        if options.dry_run and options.action != "import":
            raise InputError(f"--dry-run goes with tables import, not with {options.action}")
        return action(options, user_path(options.path))
    except InputError as error:
        if options.json:
            problems = (
                error.problems if isinstance(error, ContentError) else [Problem("", str(error))]
            )
            print(json.dumps({"ok": False, "problems": [one._asdict() for one in problems]}))
        raise


def _export(options: Namespace, path: Path) -> Status:
    source = table_source(options)
    if path.resolve() == source.folder.resolve():
        raise InputError(f"{path} holds the tables themselves; name a workbook or another folder")
    rulebook = source.load()
    if test := next((one for one in rulebook.overlays if one.file.groups), None):
        raise InputError(
            f"{test.name}: an A/B test gives each group other tables, so it cannot be exported. "
            "Put one group's changes in an overlay of their own"
        )
    under = ", ".join(overlay.stem for overlay in source.overlays)
    title = f"Hearthvale's tables{f', under {under}' if under else ''}"
    done = export(pages_of(rulebook.contents[0].tables, source.folder), path, title)
    if options.json:
        backup = done.backup and str(done.backup)
        print(json.dumps({"ok": True, "path": str(path), "sheets": done.sheets, "backup": backup}))
        return Status.DONE
    print(f"Exported {_counted(done.sheets, 'table')} of {source.folder} to {path}")
    if under:
        print(f"They hold the changes of {under}, which an import would write into the tables.")
    if done.backup:
        print(f"What was there is kept in {done.backup}, with any edits that were not imported.")
    return Status.DONE


def _import(options: Namespace, path: Path) -> Status:
    folder = data_folder(options)
    plan = Import(path, folder)
    problems = plan.findings.problems
    if not options.dry_run:
        plan.write()
    if options.json:
        print(json.dumps(_summary(plan) | {"dry_run": options.dry_run}))
    else:
        for warning in plan.findings.warnings:
            warn(f"warning: {warning}")
    if problems:
        _tell_problems(plan, path)
    elif not options.json:
        _tell_changes(plan, path, folder, options.dry_run)
    return Status.UNUSABLE if problems else Status.DONE


def _summary(plan: Import) -> dict[str, object]:
    return {
        "ok": not plan.findings.problems,
        "problems": [problem._asdict() for problem in plan.findings.problems],
        "warnings": [warning._asdict() for warning in plan.findings.warnings],
        "changes": [change._asdict() for change in plan.changes],
        "files": list(plan.files),
    }


def _tell_problems(plan: Import, path: Path) -> None:
    warn("\n".join(map(str, plan.findings.problems)))
    warn(f"{_counted(len(plan.findings.problems), 'problem')} with {path}. Nothing was written.")
    if not plan.links_checked:
        warn("The links between tables will be checked once these are mended.")


def _tell_changes(plan: Import, path: Path, folder: Path, is_dry_run: bool) -> None:
    if not plan.files:
        print(f"{path}: no changes to {folder}")
        return
    for change in plan.changes:
        print(change)
    verb = "Would write" if is_dry_run else "Wrote"
    print(f"{verb} {_counted(len(plan.changes), 'change')} to {', '.join(plan.files)} in {folder}")


def _schemas(options: Namespace, path: Path) -> Status:
    count, settings = write_schemas(path, data_folder(options)), path / EDITOR_SETTINGS
    if options.json:
        print(json.dumps({"ok": True, "schemas": count, "settings": str(settings)}))
    else:
        print(f"Wrote {count} schemas to {path}")
        print(f"For VS Code, copy {settings} to .vscode/settings.json, or add it to that file.")
    return Status.DONE


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
