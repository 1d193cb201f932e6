"""Immutable values: events, commands and plans."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass with slots.

    `dataclass` would compile these three methods anew for each class, which slows every start.
    """
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _describe)):
        setattr(cls, name, method)
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or one is made from its signature, slowly.
    return dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)


def _values(self: Any) -> tuple[Any, ...]:
    return tuple(getattr(self, field.name) for field in fields(self))


def _equal(self: Any, other: object) -> bool:
    return type(other) is type(self) and _values(other) == _values(self)


def _hash(self: Any) -> int:
    return hash(_values(self))


def _describe(self: Any) -> str:
    shown = ", ".join(f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
    return f"{type(self).__name__}({shown})"
