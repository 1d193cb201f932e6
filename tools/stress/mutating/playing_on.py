"""What a game must be able to do, once its input has been accepted."""

import json
from random import Random

from game.base.units import DAY, HOUR, LAST_MOMENT, MINUTE, SECOND, Millis
from game.engine.game import Game
from game.engine.reconcile import reconcile
from game.lab.bot import next_command, options
from game.persistence.save_format import Save, to_bytes
from game.script.view import state_view

_ABSENCES = (5 * MINUTE, 9 * HOUR, 3 * DAY, 40 * DAY)
_COMMANDS = 4


def play_on(game: Game, dice: Random) -> None:
    """Some commands, time away, more commands, `state`, and a save that loads again."""
    _play(game, dice)
    _pass(game, dice.choice(_ABSENCES), away=True)
    _play(game, dice)
    json.dumps(state_view(game))
    again = Save.model_validate_json(to_bytes(game.state, game.state.utc)).state
    reconcile(game.content, again)
    Game(game.content, again)


def _play(game: Game, dice: Random) -> None:
    """The first command is any that the bot can think of, or it would only do what is pressing."""
    command = dice.choice([*options(game)] or [None])
    for _ in range(_COMMANDS):
        if command := command or next_command(game, spender=True):
            game.run(command)
        command = None
    _pass(game, SECOND, away=False)


def _pass(game: Game, duration: Millis, *, away: bool) -> None:
    game.advance(min(duration, LAST_MOMENT - game.state.utc), away=away)
