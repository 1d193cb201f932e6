"""Keeps at hand what each tap would otherwise work out again."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.core.world import World

T = TypeVar("T")


class _Memo(dict[Callable[[World], Any], Any]):
    pass


def recall(world: World, work_out: Callable[[World], T]) -> T:
    """What `work_out` gives, worked out once until the next `forget`."""
    try:
        kept: T = world.derived[_Memo][work_out]
    except KeyError:
        kept = work_out(world)
        world.derived.setdefault(_Memo, _Memo())[work_out] = kept
    return kept


def forget(world: World, _cause: object = None) -> None:
    world.derived.pop(_Memo, None)
