"""Remembers which pieces the player has held."""

from game.core.board.events import Arrival, Discovered
from game.core.board.state import MINIGAME
from game.core.world import World


def note_discovery(world: World, arrival: Arrival) -> None:
    if arrival.piece not in world.state.discovered and arrival.board != MINIGAME:
        world.state.discovered[arrival.piece] = world.state.now
        world.emit(Discovered(arrival.board, arrival.cell, arrival.piece))
