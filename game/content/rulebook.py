"""The tables under some overlays. Under an A/B test, they differ from player to player."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Protocol

from game.base.errors import InputError
from game.content.checks import cross_check
from game.content.content import Content
from game.content.drop_model import Models, Predictor
from game.content.overlays import Group, Overlay
from game.content.patching import patched
from game.content.problems import ContentError, Problem
from game.content.provenance import Provenance
from game.content.tables import TABLES, Tables

MAX_COMBINATIONS = 32


class TablesBySeed(Protocol):
    """A Rulebook, or a Content that is the same for everyone."""

    def for_seed(self, seed: int) -> Content: ...


class Rulebook:
    """Every combination of groups is checked at once, so that no player meets a fault later."""

    def __init__(
        self, base: Content, overlays: Sequence[Overlay] = (), models: Models | None = None
    ) -> None:
        self.base, self.overlays, self.models = base, tuple(overlays), models
        _refuse_shared_test_names(overlays)
        choices = [overlay.file.groups or (None,) for overlay in overlays]
        if prod(map(len, choices)) > MAX_COMBINATIONS:
            raise InputError(f"the A/B tests make over {MAX_COMBINATIONS} combinations of groups")
        self._contents = {_names(groups): self._lay_over(groups) for groups in product(*choices)}

    @property
    def contents(self) -> list[Content]:
        return list(self._contents.values())

    def for_seed(self, seed: int) -> Content:
        return self._contents[_names([overlay.group_of(seed) for overlay in self.overlays])]

    def under(self, *overlays: Overlay) -> "Rulebook":
        return Rulebook(self.base, (*self.overlays, *overlays), self.models)

    def _lay_over(self, groups: Sequence[Group | None]) -> Content:
        if not self.overlays and not self.base.tables.switches.drop_model:
            return self.base
        tables = base = self.base.tables
        memberships, sources = {}, []
        for overlay, group in zip(self.overlays, groups, strict=True):
            tables = patched(tables, overlay.file, overlay.name, base)
            sources.append(f"{overlay.name} (group {group.name})" if group else overlay.name)
            if group and overlay.file.test:
                tables = patched(tables, group, sources[-1], base)
                memberships[overlay.file.test] = group.name
        predictor, problems = self._open_model(tables)
        content = Content(tables, memberships, predictor, self._provenance())
        if problems := cross_check(content) + problems:
            under = f" (under {', '.join(sources)})" if sources else ""
            raise ContentError([one._replace(message=one.message + under) for one in problems])
        return content

    def _provenance(self) -> Provenance:
        table_hash, earlier = self.base.provenance
        laid = ((one.name, one.file.model_dump(exclude_defaults=True)) for one in self.overlays)
        return Provenance(table_hash, (*earlier, *laid))

    def _open_model(self, tables: Tables) -> tuple[Predictor | None, list[Problem]]:
        if not (tables.switches.drop_model and tables.drop_model.file):
            return None, []
        try:
            if self.models is None:
                raise InputError("cannot be opened, as these tables came from no folder")
            return self.models.open(tables.drop_model.file), []
        except InputError as error:
            return None, [Problem(TABLES["drop_model"].file.path, str(error), field="file")]


def _refuse_shared_test_names(overlays: Sequence[Overlay]) -> None:
    """Two tests of one name would have the same players in their groups, and be reported as one."""
    first_with: dict[str, Overlay] = {}
    for overlay in overlays:
        if not (test := overlay.file.test):
            continue
        if (first := first_with.setdefault(test, overlay)).file != overlay.file:
            message = f"{first.name} has a test called {test} too; give each its own name"
            raise ContentError([Problem(overlay.name, message, field="test")])


def _names(groups: Sequence[Group | None]) -> tuple[str, ...]:
    return tuple(group.name if group else "" for group in groups)
