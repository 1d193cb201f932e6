"""The form of each sheet: one for every table, and one for each part of the texts."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from game.content.fields import ById, Row, Trimmed
from game.content.locale import LANGUAGES, PARTS, locale_file
from game.content.table_files import File, Table
from game.content.tables import TABLES
from game.lab.sheets.model_schema import model_schema
from game.lab.sheets.shapes import Shape, shape_of

CONTENTS = "contents"
SETTINGS_HEADER = ("field", "value", "takes", "description")
TEXT_KEY = "key"


@dataclass(frozen=True)
class Column:
    name: str
    description: str
    shape: Shape
    field: FieldInfo

    @property
    def required(self) -> bool:
        return self.field.is_required()

    @cached_property
    def default(self) -> Any:
        """As JSON holds it. None for a field that has none."""
        default = None if self.required else self.field.get_default(call_default_factory=True)
        return to_jsonable_python(default)

    @property
    def ignores_order(self) -> bool:
        return ById in self.field.metadata

    def tidied(self, value: Any) -> Any:
        """As the model would keep it, or as it is if the model would not."""
        try:
            return to_jsonable_python(self._adapter.validate_python(value))
        except ValidationError:
            return value

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.field.rebuild_annotation())


@dataclass(frozen=True)
class Form:
    name: str
    table: Table
    part: str | None = None
    """For a sheet of texts, its part of the locale."""

    @property
    def description(self) -> str:
        if self.part:
            return f"The texts of the {self.part}, in each language."
        return str(model_schema(self.table.model)["description"])

    @property
    def folder(self) -> str:
        path = self.table.file.path
        return path.partition("/")[0].removesuffix(".json")

    @property
    def files(self) -> list[str]:
        if self.part is None:
            return [self.table.file.path]
        return [locale_file(language, self.part) for language in LANGUAGES]

    @cached_property
    def key(self) -> list[str]:
        """A table of settings has none."""
        return self.table.file.key.split()

    @property
    def header(self) -> list[str]:
        return list(self.columns if self.key else SETTINGS_HEADER)

    @cached_property
    def columns(self) -> dict[str, Column]:
        schemas = model_schema(self.table.model)["properties"]
        return {
            name: Column(name, schemas[name]["description"], shape_of(schemas[name]), field)
            for name, field in self.table.model.model_fields.items()
        }

    def key_of(self, raw: dict[str, Any]) -> str:
        """As an overlay writes it, for a row that need not be sound."""
        parts = []
        for column in map(self.columns.__getitem__, self.key):
            value = raw.get(column.name)
            parts.append(column.default if value in (None, "") else column.tidied(value))
        return "/".join("" if part is None else str(part).strip() for part in parts)


@cache
def forms() -> dict[str, Form]:
    tables = [Form(name, table) for name, table in TABLES.items()]
    return {form.name: form for form in (*tables, *map(_text_form, PARTS))}


def _text_form(part: str) -> Form:
    file = File(locale_file(LANGUAGES[0], part), TEXT_KEY, may_be_empty=True)
    return Form(f"texts_{part}" if part else "texts", Table(_text_row(), file), part)


@cache
def _text_row() -> type[Row]:
    key = Field(description="The name by which the game asks for it. KEY.one is for a count of 1.")
    fields: dict[str, Any] = {TEXT_KEY: (Annotated[str, Trimmed], key)}
    for language in LANGUAGES:
        about = f"The text for --lang {language}. {{name}} marks a value that the game fills in."
        fields[language] = (str, Field(default="", description=about))
    summary = "What the game displays, in each language: its screens, and the names of things."
    return create_model("TextRow", __base__=Row, __doc__=summary, **fields)
