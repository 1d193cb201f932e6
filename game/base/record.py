"""Dataclasses with slots that are quick to define.

`dataclass` would compile `__init__`, `__eq__` and `__repr__` anew for each of some 500 classes,
which slows every start. Here the last two are shared, and the first is compiled when first called.
"""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields, make_dataclass
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")

_FOR_INIT = ("__doc__", "__post_init__")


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
    defined: Any = dataclass(slots=True, init=False, eq=False, repr=False)(cls)
    defined.__init__ = _first_init(defined)
    # A default is for this class's constructor alone. In a save, it would hide a lost field.
    for one in fields(defined):
        one.default = one.default_factory = MISSING
    return cast(type[T], defined)


def _first_init(cls: Any) -> Callable[..., None]:
    declared = [(one.name, one.default, one.default_factory) for one in fields(cls)]

    def init(self: object, *values: object, **named: object) -> None:
        specify: Any = field
        specs = [(name, Any, specify(default=d, default_factory=f)) for name, d, f in declared]
        shared = {name: getattr(cls, name) for name in _FOR_INIT if hasattr(cls, name)}
        model: Any = make_dataclass(cls.__name__, specs, namespace=shared, eq=False, repr=False)
        cls.__init__ = model.__init__
        model.__init__(self, *values, **named)

    return init


def _values(self: Any) -> tuple[Any, ...]:
    return tuple([getattr(self, name) for name in self.__match_args__])


def _equal(self: Any, other: object) -> bool:
    return type(other) is type(self) and _values(other) == _values(self)


def _hash(self: Any) -> int:
    return hash(_values(self))


def _describe(self: Any) -> str:
    shown = ", ".join(f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
    return f"{type(self).__name__}({shown})"
