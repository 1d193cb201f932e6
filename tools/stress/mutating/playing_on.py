"""What a game must be able to do, once its input has been accepted."""

import json
from random import Random

from game.base.units import DAY, HOUR, MINUTE, SECOND
from game.lab.bot import next_command, options
from game.payments.till import SandboxTill
from game.persistence.save_format import from_bytes, to_bytes
from game.script.view import state_view
from game.session import ManualClock, Session

_ABSENCES = (5 * MINUTE, 9 * HOUR, 3 * DAY, 40 * DAY)
_WHIMS, _COMMANDS = 3, 12


def play_on(session: Session, dice: Random) -> None:
    """Some commands, time away, more commands, `state`, and a save that loads again."""
    SandboxTill(session).resume()
    _play(session, dice)
    session.skip(dice.choice(_ABSENCES), away=True)
    _play(session, dice)
    json.dumps(state_view(session.game))
    state = session.game.state
    again = from_bytes(to_bytes(state, state.utc)).state
    Session.open(session.game.content, ManualClock(state.utc), None, 1, again)


def _play(session: Session, dice: Random) -> None:
    """Left to itself, the bot would take up only what is most pressing."""
    for turn in range(_WHIMS + _COMMANDS):
        if turn < _WHIMS:
            command = dice.choice([*options(session.game)] or [None])
        else:
            command = next_command(session.game, spender=True)
        if command:
            session.run(command)
        session.skip(SECOND)
