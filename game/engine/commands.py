"""Every command by its name, for reading a replay."""

import pkgutil
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module

from game import core, engine, liveops, meta
from game.core.command import AnyCommand


@cache
def commands_by_name() -> dict[str, type[AnyCommand]]:
    """Found by their `check`, so that a new command needs no line here."""
    modules = (
        import_module(found.name)
        for package in (core, liveops, meta, engine)
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    )
    kinds: list[type] = [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and is_dataclass(kind) and hasattr(kind, "check")
    ]
    return {kind.__name__: kind for kind in kinds}
