"""Small files of changes, laid over the tables as a remote configuration would be."""

from hashlib import sha256
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from game.base.errors import InputError
from game.content.fields import Id, Listed, Percent, Row, Trimmed
from game.content.problems import MAX_PROBLEMS, ContentError, Problem, explain
from game.content.spelling import with_names_as_spelt

EVERYONE = 100
MAX_CHANGES = 10_000

Keys = Annotated[list[Annotated[str, Trimmed]], Listed]


class Changes(Row):
    """They are made in this order."""

    tables: dict[str, Any] = Field(default_factory=dict)
    """Whole tables, by name."""
    remove: dict[str, Keys] = Field(default_factory=dict)
    """By table, the keys of rows."""
    rows: dict[str, list[dict[str, Any]]] = Field(default_factory=dict)
    """By table. A row whose key is there changes the fields that it names; any other is added."""
    set: dict[str, Any] = Field(default_factory=dict)
    """Single values, by address."""

    @model_validator(mode="before")
    @classmethod
    def _forgive_spelling(cls, raw: Any) -> Any:
        return with_names_as_spelt(raw, cls.model_fields) if isinstance(raw, dict) else raw

    @model_validator(mode="after")
    def _is_within_the_limit(self) -> Self:
        by_row = sum(map(len, self.remove.values())) + sum(map(len, self.rows.values()))
        if by_row + len(self.set) > MAX_CHANGES:
            raise ValueError(f"it is over the limit of {MAX_CHANGES:,} changes; give whole tables")
        return self


class Group(Changes):
    name: Id
    percent: Percent


class OverlayFile(Changes):
    about: str = ""
    """A note for whoever reads the file."""
    test: Id | None = None
    """The name of an A/B test. Another name deals the players into other groups."""
    groups: tuple[Group, ...] = ()

    @model_validator(mode="after")
    def _has_a_group_for_everyone(self) -> Self:
        if bool(self.test) != bool(self.groups):
            raise ValueError("an A/B test needs both test and groups")
        total = sum(group.percent for group in self.groups)
        if self.groups and total != EVERYONE:
            raise ValueError(f"the groups' percents add up to {total}, and must to {EVERYONE}")
        if len({group.name for group in self.groups}) < len(self.groups):
            raise ValueError("two groups have one name")
        return self


class Overlay(NamedTuple):
    name: str
    """Where it came from, for messages."""
    file: OverlayFile

    def group_of(self, seed: int) -> Group | None:
        """It depends on the test's name and the player's seed alone, on every machine."""
        bucket = int.from_bytes(sha256(f"{self.file.test}/{seed}".encode()).digest()) % EVERYONE
        for group in self.file.groups:
            if (bucket := bucket - group.percent) < 0:
                return group
        return None


def overlay_from(name: str, document: Any) -> Overlay:
    try:
        return Overlay(name, OverlayFile.model_validate(document))
    except ValidationError as error:
        details = error.errors()[: MAX_PROBLEMS + 1]
        raise ContentError([_problem(name, detail) for detail in details]) from None
    except InputError as error:
        raise ContentError([Problem(name, str(error))]) from None


def _problem(name: str, detail: ErrorDetails) -> Problem:
    place = ".".join(map(str, detail["loc"]))
    model = Group if place.startswith("groups.") else OverlayFile
    message = explain(detail, model)
    if detail["type"] == "extra_forbidden" and not message.endswith("?"):
        message += "; changes go under set, rows, remove or tables"
    return Problem(name, message, field=place)
