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
_MOST_IDEAS, _COMMANDS = 25, 3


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
    """Left to itself, the bot would do only what is most pressing."""
    ideas = list(options(game))
    for command in dice.sample(ideas, min(len(ideas), _MOST_IDEAS)):
        game.run(command)
    for _ in range(_COMMANDS):
        if pressing := next_command(game, spender=True):
            game.run(pressing)
    _pass(game, SECOND, away=False)


def _pass(game: Game, duration: Millis, *, away: bool) -> None:
    game.advance(min(duration, LAST_MOMENT - game.state.utc), away=away)
