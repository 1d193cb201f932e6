"""What the player is doing to the board right now. None of it is game state."""

from dataclasses import dataclass, field

from pygame import Vector2

from game.base.grid import Cell


@dataclass(slots=True)
class Hand:
    selected: Cell | None = None
    lifted: Cell | None = None
    """Its piece is drawn at `at`, though in the state it has not moved."""
    at: Vector2 = field(default_factory=Vector2)
    by_keyboard: bool = False
    idle_since: float = 0
