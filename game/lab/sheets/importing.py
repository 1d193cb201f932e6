"""Works out all that an import would do, and checks it, before anything is written."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.base.errors import InputError
from game.content.checks import cross_check
from game.content.content import Content
from game.content.loader import load_table
from game.content.locale import LANGUAGES, Locale, check_locale
from game.content.problems import ContentError, Problem, row_index
from game.content.tables import TABLES, Tables
from game.lab.sheets.changes import Action, Change
from game.lab.sheets.findings import Findings
from game.lab.sheets.forms import TEXT_KEY, Form, forms
from game.lab.sheets.grid import Tab
from game.lab.sheets.layout import Layout
from game.lab.sheets.revising import Revision, field_of
from game.lab.sheets.stored import Raw, Stored
from game.lab.sheets.tabs import tabs_by_table
from game.lab.writing import write_all


class Import:
    """With any problem, it has no changes to make."""

    def __init__(self, path: Path, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder of tables")
        self._folder, self.findings = folder, Findings()
        self._revisions: dict[str, Revision] = {}
        self._stored: dict[str, Stored] = {}
        self.changes: list[Change] = []
        self.files: dict[str, bytes] = {}
        """The new bytes of each file that changes, by its path within the folder."""
        tabs = tabs_by_table(path, self.findings)
        for name, tab in tabs.items():
            self._read(forms()[name], tab)
        content = self._content() if len(self._revisions) == len(tabs) else None
        self.links_checked = content is not None
        if content:
            self.findings.problems += map(self._in_its_cell, cross_check(content))
        self._check_texts(content)
        if not self.findings.problems:
            self._gather()

    def write(self) -> None:
        write_all({self._folder / name: data for name, data in self.files.items()})

    def _read(self, form: Form, tab: Tab) -> None:
        try:
            stored = self._stored[form.name] = Stored(self._folder, form)
            layout = Layout(tab.label, tab.read(form), form, self.findings)
            self._revisions[form.name] = Revision(layout, stored.rows, self.findings)
        except ContentError as error:
            self.findings.problems += error.problems
        except InputError as error:
            self.findings.refuse(tab.label, str(error))

    def _content(self) -> Content | None:
        tables: dict[str, Any] = {}
        problems: list[Problem] = []
        for name, table in TABLES.items():
            revision = self._revisions.get(name)
            tables[name] = revision.table if revision else load_table(self._folder, table, problems)
        self.findings.problems += problems
        is_whole = not problems and all(table is not None for table in tables.values())
        return Content(Tables(**tables)) if is_whole else None

    def _in_its_cell(self, problem: Problem) -> Problem:
        """A problem of a table that is not being imported goes on naming its file."""
        for revision in self._revisions.values():
            if problem.file in revision.form.files and revision.rows:
                key, revised = list(revision.rows.items())[row_index(problem.row) or 0]
                return problem._replace(file=revised.record.place(field_of(problem)), row=key)
        return problem

    def _check_texts(self, content: Content | None) -> None:
        texts: dict[str, dict[str, str]] = {language: {} for language in LANGUAGES}
        homes = defaultdict[str, list[Form]](list)
        for form, row in self._text_rows():
            key = row[TEXT_KEY].strip()
            homes[key].append(form)
            for language in filter(row.__contains__, LANGUAGES):
                texts[language][key] = str(row[language])
        for revision in self._revisions.values():
            if revision.form.part is not None:
                self._refuse_texts_twice(revision, homes)
        if not self.findings.problems:
            self.findings.warnings += map(self._at_its_text, check_locale(Locale(texts), content))

    def _text_rows(self) -> Iterator[tuple[Form, Raw]]:
        for form in (form for form in forms().values() if form.part is not None):
            if revision := self._revisions.get(form.name):
                yield from ((form, one.raw) for one in revision.rows.values() if one.raw)
                continue
            try:
                yield from ((form, row) for row in Stored(self._folder, form).rows)
            except ContentError as error:
                self.findings.warnings += error.problems

    def _refuse_texts_twice(self, revision: Revision, homes: dict[str, list[Form]]) -> None:
        for key in (one.key for one in revision.changes if one.action is Action.ADDED):
            for other in (form for form in homes[key] if form is not revision.form):
                place = revision.rows[key].record.place(TEXT_KEY)
                self.findings.refuse(place, f"is in {other.name} too", key)

    def _at_its_text(self, problem: Problem) -> Problem:
        key, language = problem.field, Path(problem.file).stem
        revisions = [one for one in self._revisions.values() if one.form.part is not None]
        for revision in revisions:
            if revised := revision.rows.get(key):
                return Problem(revised.record.place(language), problem.message, key, language)
        for revision in revisions:
            if problem.file in revision.form.files:
                return Problem(revision.label, problem.message, key, language)
        return problem

    def _gather(self) -> None:
        for name, revision in self._revisions.items():
            if revision.changes or not self._stored[name].exists:
                self.changes += revision.changes
                rows = [revised.raw for revised in revision.rows.values()]
                self.files |= self._stored[name].rewritten(rows)
