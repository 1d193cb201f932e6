"""Immutable values: events, commands and plans."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A dataclass with slots, which the type checker keeps frozen.

    Freezing it at run time as well would make each event four times as slow to build, and
    `dataclass` would compile these three methods anew for each class, which slows every start.
    """
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _describe)):
        setattr(cls, name, method)
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or one is made from its signature, slowly.
    return dataclass(slots=True, eq=False, repr=False)(cls)


def _values(self: Any) -> tuple[Any, ...]:
    return tuple([getattr(self, name) for name in self.__match_args__])


def _equal(self: Any, other: object) -> bool:
    return type(other) is type(self) and _values(other) == _values(self)


def _hash(self: Any) -> int:
    return hash(_values(self))


def _describe(self: Any) -> str:
    shown = ", ".join(f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
    return f"{type(self).__name__}({shown})"
