"""JSON Schemas, with which an editor completes, explains and checks the files as they are typed."""

import json
from pathlib import Path

from game.content.overlays import OverlayFile
from game.content.table_files import Table
from game.content.tables import TABLES
from game.lab.sheets.forms import forms
from game.lab.sheets.model_schema import Schema, model_schema
from game.lab.sheets.shapes import Kind, shape_of
from game.lab.writing import write_all
from game.persistence.table_source import OVERLAYS

EDITOR_SETTINGS = "vscode-settings.json"

_DIALECT = "http://json-schema.org/draft-07/schema#"
_TEXTS = {
    "description": "Texts by key.",
    "type": "object",
    "additionalProperties": {"type": "string"},
}
_NULL = {"type": "null"}


def write_schemas(folder: Path, data: Path) -> int:
    """Returns how many there are. The editor's settings beside them point at the data folder."""
    texts = [file for form in forms().values() if form.part is not None for file in form.files]
    schemas = {name: (table_schema(table), [table.file.path]) for name, table in TABLES.items()}
    schemas |= {"texts": (_TEXTS, texts), "overlay": (overlay_schema(), [f"{OVERLAYS}/*.json"])}
    files, mapping = {}, []
    for name, (schema, patterns) in schemas.items():
        path = folder / f"{name}.schema.json"
        files[path] = _as_bytes({"$schema": _DIALECT, "title": name} | schema)
        matches = [f"**/{data.resolve().name}/{pattern}" for pattern in patterns]
        mapping.append({"fileMatch": matches, "url": _url(path)})
    write_all(files | {folder / EDITOR_SETTINGS: _as_bytes({"json.schemas": mapping})})
    return len(schemas)


def table_schema(table: Table) -> Schema:
    row = _row_schema(table)
    if not table.file.key:
        return row
    least = int(not table.file.may_be_empty)
    return {"description": row["description"], "type": "array", "minItems": least, "items": row}


def overlay_schema() -> Schema:
    """The schema of the file's model, told what each table and each address takes."""
    listed = {name: table for name, table in TABLES.items() if table.file.key}
    keys = {"type": ["array", "string", "integer"], "items": {"type": ["string", "integer"]}}
    definitions = {
        "tables": _only({name: table_schema(table) for name, table in TABLES.items()}),
        "remove": _only(dict.fromkeys(listed, keys)),
        "rows": _only({name: _some_rows(table) for name, table in listed.items()}),
        "set": _addresses(),
    }

    def with_changes(schema: Schema) -> Schema:
        fields = dict(schema["properties"])
        for name in definitions:
            about = {"description": fields[name]["description"]}
            fields[name] = about | {"allOf": [{"$ref": f"#/definitions/{name}"}]}
        return schema | {"properties": fields}

    schema = with_changes(model_schema(OverlayFile))
    groups = schema["properties"]["groups"]
    schema["properties"]["groups"] = groups | {"items": with_changes(groups["items"])}
    about = "Changes that are laid over the tables."
    return schema | {"description": about, "definitions": definitions}


def _row_schema(table: Table) -> Schema:
    """A list may also be written as text, with ; between its items."""
    row = model_schema(table.model)
    fields = {
        name: field | {"type": ["array", "string"]} if _is_plain_list(field) else field
        for name, field in row["properties"].items()
    }
    return row | {"properties": fields}


def _is_plain_list(field: Schema) -> bool:
    return "type" in field and shape_of(field).kind is Kind.LIST


def _some_rows(table: Table) -> Schema:
    """A row that changes another needs only its key."""
    row = _row_schema(table)
    key = [field for field in table.file.key.split() if field in row.get("required", ())]
    return {"description": row["description"], "type": "array", "items": row | {"required": key}}


def _addresses() -> Schema:
    exact, patterns = {}, {}
    for name, table in TABLES.items():
        row = _row_schema(table)
        for field, schema in row["properties"].items():
            start = rf"^{name}\.[^.]+\.{field}" if table.file.key else rf"^{name}\.{field}"
            value = schema if field in row.get("required", ()) else _or_null(schema, schema)
            if table.file.key:
                patterns[f"{start}$"] = value
            else:
                exact[f"{name}.{field}"] = value
            if type(entry := schema.get("additionalProperties")) is dict:
                patterns[rf"{start}\.[^.]+$"] = _or_null(entry, schema)
    return _only(exact) | {"patternProperties": patterns}


def _or_null(schema: Schema, field: Schema) -> Schema:
    """Null takes an entry out, or puts a field back to its default."""
    bare = {word: value for word, value in schema.items() if word != "description"}
    return {"description": field["description"], "anyOf": [bare, _NULL]}


def _only(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _url(path: Path) -> str:
    """Within the working folder, it is relative, so that the settings can be shared."""
    path, here = path.resolve(), Path.cwd().resolve()
    return f"./{path.relative_to(here).as_posix()}" if path.is_relative_to(here) else path.as_uri()


def _as_bytes(document: object) -> bytes:
    return f"{json.dumps(document, indent=2, ensure_ascii=False)}\n".encode()
