"""One `Game` among its `clocks`, saves and logs. `mail` delivers to it; `evidence` tells of it."""

from game.session.clocks import Clock, ManualClock, random_seed, system_clock
from game.session.session import Session

__all__ = ["Clock", "ManualClock", "Session", "random_seed", "system_clock"]
