"""What the docstrings of a table's model say. Python keeps none of a field, so they are parsed."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from pydantic import BaseModel

_SCHEMAS = "game.content."


def table_description(model: type[BaseModel]) -> str:
    """The first paragraph, which is short enough for a sheet's title."""
    return _on_one_line((model.__doc__ or "").partition("\n\n")[0])


def table_notes(model: type[BaseModel]) -> str:
    return _on_one_line((model.__doc__ or "").partition("\n\n")[2])


def field_descriptions(model: type[BaseModel]) -> dict[str, str]:
    """By field, with an empty text for one that has none."""
    written: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if base.__module__.startswith(_SCHEMAS):
            written |= _docstrings_in(base.__module__).get(base.__name__, {})
    fields = model.model_fields.items()
    return {name: written.get(name) or field.description or "" for name, field in fields}


@cache
def _docstrings_in(module: str) -> dict[str, dict[str, str]]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: _docstrings_of(node) for node in tree.body if isinstance(node, ast.ClassDef)}


def _docstrings_of(node: ast.ClassDef) -> dict[str, str]:
    docstrings = {}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(ast.Constant(str(text))):
                docstrings[field] = _on_one_line(text)
    return docstrings


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
