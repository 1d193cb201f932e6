"""The verbs that print something of the game, and change nothing."""

import json
from functools import partial

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.base.units import PERCENT
from game.core.production.model.samples import model_inputs
from game.script.activity_view import calendar_view
from game.script.replies import OwnVerb, Reply, printed, reply_to
from game.script.view import draw_board, odds_view, state_view
from game.session import Session


def looking_verbs(session: Session) -> dict[str, OwnVerb]:
    verbs = {
        "calendar": OwnVerb("", "print this cycle's windows", _calendar),
        "state": OwnVerb("", "print the state as JSON", _state),
        "odds": OwnVerb("CELL", "print the true odds of a generator's next tap", _odds),
        "features": OwnVerb("CELL", "print the drop model's inputs for that tap", _features),
        "show": OwnVerb("", "draw the board as text", _show),
    }
    return {name: verb._replace(run=partial(verb.run, session)) for name, verb in verbs.items()}


def _calendar(session: Session) -> Reply:
    windows = calendar_view(session.game)
    lines = (f"{w['starts']}  {w['ends']}  {w['activity']:20}{w['window']}" for w in windows)
    return Reply({"ok": True, "events": [], "calendar": windows}, "\n".join(lines))


def _state(session: Session) -> Reply:
    view = state_view(session.game)
    return Reply({"ok": True, "state": view}, json.dumps(view))


def _odds(session: Session, cell: Cell) -> Reply:
    drops = odds_view(session.game, cell)
    if drops is None:
        return reply_to(Refusal(Reason.NO_ACTION))
    lines = (f"{d['piece']:20}{d['odds_ppm'] / PERCENT:8.3f}%  {d['stage']}" for d in drops)
    return Reply({"ok": True, "events": [], "odds": drops}, "\n".join(lines))


def _features(session: Session, cell: Cell) -> Reply:
    inputs = model_inputs(session.game.world, cell)
    if inputs is None:
        return reply_to(Refusal(Reason.NO_ACTION))
    return Reply({"ok": True, "events": [], "features": inputs}, json.dumps(inputs))


def _show(session: Session) -> Reply:
    return printed("board", draw_board(session.game))
