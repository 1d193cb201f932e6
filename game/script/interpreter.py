"""Runs a script, a line at a time."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from game.base.errors import InputError, suggestion
from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.base.units import LAST_MOMENT, PERCENT, Millis
from game.core.command import AnyCommand
from game.core.event import Event
from game.engine.game import Game
from game.payments.sandbox import Choice
from game.payments.till import SandboxTill
from game.script import expectations
from game.script.activity_view import calendar_view
from game.script.arguments import read_arguments
from game.script.replies import Reply, printed, reply_to, verdict
from game.script.verbs import VERBS
from game.script.view import draw_board, odds_view, state_view
from game.session import ManualClock, Session

Bot = Callable[[Game, bool], AnyCommand | None]
"""The flag lets it shop in the sandbox store."""

MAX_LINE_LENGTH = 2000
_EXPECTATION = re.compile(r"([^\s=!<>]+)\s*([=!<>]+)\s*(\S.*)")
_EXPECT_HELP = {
    "expect PATH OP VALUE": "test the state, as in: expect board.d5.piece == FoodA02",
    "expect refused REASON": "test that the command before was refused",
}


class _OwnVerb(NamedTuple):
    usage: str
    summary: str
    run: Callable[..., Reply]


class Interpreter:
    def __init__(self, session: Session, clock: ManualClock, bot: Bot) -> None:
        self._session, self._clock, self._bot = session, clock, bot
        self._game = session.game
        self._till = SandboxTill(session)
        self._till.resume()
        self._last_refusal: str | None = None
        self._own_verbs = {
            "wait": _OwnVerb("TIME", "move the clock with the game open", self._wait),
            "away": _OwnVerb("TIME", "move the clock with the game closed", self._away),
            "bot": _OwnVerb(
                "N [spender]", "let the bot play N commands, waiting when it must", self._play
            ),
            "checkout": _OwnVerb(
                "PRODUCT", "start a purchase, and leave it pending", self._checkout
            ),
            "pay": _OwnVerb(
                "ANSWER", f"answer the latest checkout: {', '.join(Choice)}", self._pay
            ),
            "calendar": _OwnVerb("", "print this cycle's windows", self._calendar),
            "mail": _OwnVerb("", "fetch what has been dropped into the inbox folder", self._mail),
            "state": _OwnVerb("", "print the state as JSON", self._state),
            "odds": _OwnVerb("CELL", "print the true odds of a generator's next tap", self._odds),
            "show": _OwnVerb("", "draw the board as text", self._show),
            "help": _OwnVerb("", "list the verbs", self._help),
        }

    def run(self, line: str) -> Reply | None:
        """None for a blank line or a comment. Raises InputError for a line that makes no sense."""
        code = line.partition("#")[0]
        if len(code) > MAX_LINE_LENGTH:
            raise InputError(f"the line is over the limit of {MAX_LINE_LENGTH} characters")
        if not code.split():
            return None
        verb, *words = code.split()
        if verb.lower() == "expect":
            return self._expect(words)
        reply = self._dispatch(verb.lower(), words)
        self._last_refusal = reply.data.get("reason")
        return reply

    def _dispatch(self, name: str, words: list[str]) -> Reply:
        if forms := [form for form in VERBS if form.startswith(f"{name} ")]:
            name, words = " ".join((name, *words[:1])).lower(), words[1:]
            if name not in forms:
                usages = (f"{form} {VERBS[form].usage}".rstrip() for form in forms)
                raise InputError(f"write it as: {', or: '.join(usages)}")
        if verb := VERBS.get(name):
            command = verb.command(*read_arguments(self._game, name, verb.usage, words))
            return reply_to(self._session.run(command))
        if own := self._own_verbs.get(name):
            return own.run(*read_arguments(self._game, name, own.usage, words))
        hint = suggestion(name, [*(form.split()[0] for form in VERBS), *self._own_verbs, "expect"])
        raise InputError(f"there is no verb {name}{hint or '; help lists them'}")

    def _expect(self, words: list[str]) -> Reply:
        if len(words) == 2 and words[0] == "refused":
            return self._expect_refusal(words[1])
        parts = _EXPECTATION.fullmatch(" ".join(words))
        if not parts:
            raise InputError(f"write it as: {', or: '.join(_EXPECT_HELP)}")
        return verdict(expectations.failure(state_view(self._game), *parts.groups()))

    def _expect_refusal(self, reason: str) -> Reply:
        if reason == self._last_refusal:
            return verdict(None)
        found = f"refused for {self._last_refusal}" if self._last_refusal else "not refused"
        hint = "" if reason in set(Reason) else suggestion(reason, Reason)
        return verdict(f"expected a refusal for {reason}, but the line before was {found}{hint}")

    def _pass_time(self, duration: Millis, *, away: bool = False) -> list[Event]:
        self._clock.now += duration
        return self._session.tick(away=away)

    def _wait(self, duration: Millis) -> Reply:
        return reply_to(self._pass_time(duration))

    def _away(self, duration: Millis) -> Reply:
        self._session.save()
        return reply_to(self._pass_time(duration, away=True))

    def _checkout(self, product: str) -> Reply:
        return reply_to(self._till.begin(product))

    def _pay(self, choice: Choice) -> Reply:
        return reply_to(self._till.answer(choice))

    def _calendar(self) -> Reply:
        windows = calendar_view(self._game)
        lines = (f"{w['starts']}  {w['ends']}  {w['activity']:20}{w['window']}" for w in windows)
        return Reply({"ok": True, "events": [], "calendar": windows}, "\n".join(lines))

    def _play(self, commands: int, spender: bool = False) -> Reply:
        """Stops early only if there is nothing to do and nothing to wait for."""
        events: list[Event] = []
        played = 0
        while played < commands:
            if command := self._bot(self._game, spender):
                outcome = self._session.run(command)
                if isinstance(outcome, Refusal):
                    return reply_to(outcome)
                events += outcome
                played += 1
                self._session.autosave()
            elif (pause := self._game.time_to_next_change()) and self._game.state.utc < LAST_MOMENT:
                events += self._pass_time(pause)
            else:
                break
        data = {"ok": True, "events": [event.as_json() for event in events], "played": played}
        return Reply(data, f"the bot played {played} commands")

    def _mail(self) -> Reply:
        return reply_to(self._session.fetch_mail())

    def _state(self) -> Reply:
        view = state_view(self._game)
        return Reply({"ok": True, "state": view}, json.dumps(view))

    def _odds(self, cell: Cell) -> Reply:
        drops = odds_view(self._game, cell)
        if drops is None:
            return reply_to(Refusal(Reason.NO_ACTION))
        lines = (f"{d['piece']:20}{d['odds_ppm'] / PERCENT:8.3f}%  {d['stage']}" for d in drops)
        return Reply({"ok": True, "events": [], "odds": drops}, "\n".join(lines))

    def _show(self) -> Reply:
        return printed("board", draw_board(self._game))

    def _help(self) -> Reply:
        lines = {f"{name} {verb.usage}": verb.summary for name, verb in VERBS.items()}
        lines |= {f"{name} {verb.usage}": verb.summary for name, verb in self._own_verbs.items()}
        lines |= _EXPECT_HELP
        return printed("help", "\n".join(f"{form:28}{summary}" for form, summary in lines.items()))
