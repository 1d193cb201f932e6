"""Dataclasses with slots that are quick to define.

`dataclass` would compile `__eq__` and `__repr__` anew for each class, which slows every start.
"""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """An event, a command, a plan or another value. The type checker keeps it frozen.

    Freezing it at run time as well would make each event four times as slow to build.
    """
    return _define(cls, __eq__=_equal, __hash__=_hash, __repr__=_describe)


@dataclass_transform(field_specifiers=(field,))
def mutable(cls: type[T]) -> type[T]:
    """A part of the state."""
    return _define(cls, __eq__=_equal, __hash__=None, __repr__=_describe)


def _define(cls: type[T], **methods: object) -> type[T]:
    for name, method in methods.items():
        setattr(cls, name, method)
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or one is made from its signature, slowly.
    defined = dataclass(slots=True, eq=False, repr=False)(cls)
    # A default is for this class's constructor alone. In a save, it would hide a lost field.
    for one in fields(cast(Any, defined)):
        one.default = one.default_factory = MISSING
    return defined


def _values(self: Any) -> tuple[Any, ...]:
    return tuple([getattr(self, name) for name in self.__match_args__])


def _equal(self: Any, other: object) -> bool:
    return type(other) is type(self) and _values(other) == _values(self)


def _hash(self: Any) -> int:
    return hash(_values(self))


def _describe(self: Any) -> str:
    shown = ", ".join(f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
    return f"{type(self).__name__}({shown})"
