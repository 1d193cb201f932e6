"""How a table is declared: the model of its rows, and the file that holds them."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar, dataclass_transform

from game.content.fields import Row

T = TypeVar("T")


class File(NamedTuple):
    path: str
    key: str = ""
    """The fields, between spaces, that no two rows share. A table of settings has none."""
    may_be_empty: bool = False


class Table(NamedTuple):
    model: type[Row]
    file: File


def optional(path: str, key: str) -> File:
    """A file that may have no rows."""
    return File(path, key, may_be_empty=True)


@dataclass_transform(frozen_default=True)
def table_group(cls: type[T]) -> type[T]:
    """A class that only lends its fields to `Tables`."""
    return dataclass(init=False, repr=False, eq=False)(cls)
