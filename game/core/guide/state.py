from dataclasses import field

from game.base.record import mutable


@mutable
class Guide:
    done: list[str] = field(default_factory=list)
    skipped: bool = False
