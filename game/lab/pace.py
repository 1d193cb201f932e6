"""How fast the board opens for a new player who never pauses."""

from typing import NamedTuple

from game.base.units import MINUTE, Millis
from game.content.content import Content
from game.content.economy import Currency
from game.engine.new_game import new_game
from game.lab.bot import next_command

HUMAN_ACTION: Millis = 1500


class Minute(NamedTuple):
    open_percent: float
    """Of the cells, those with neither snow nor ice."""
    least_energy: int
    """So far."""
    level: int
    builds: int


def opening_pace(content: Content, seed: int, minutes: int) -> list[Minute]:
    """At the start, and at the end of each minute."""
    game = new_game(content, seed, 0)
    state, board, log = game.state, game.world.main_board, list[Minute]()
    least = state.wallet[Currency.ENERGY]
    while len(log) <= minutes:
        if state.now >= len(log) * MINUTE:
            covered = sum(piece.is_covered for piece in board.pieces.values())
            share = 100 - 100 * covered / len(board.grid.cells)
            log.append(Minute(share, least, state.story.level, len(state.story.built)))
        if command := next_command(game):
            game.run(command)
        least = min(least, state.wallet[Currency.ENERGY])
        game.advance(HUMAN_ACTION)
    return log
