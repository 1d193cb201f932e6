"""Runs a script, a line at a time."""

import json
import re

from game.base.errors import InputError, suggestion
from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.base.units import DAY, PERCENT, Millis
from game.core.event import Event
from game.core.production.model.samples import model_inputs
from game.engine.game import Game
from game.liveops.calendar import CYCLE, cycle_day, cycle_start
from game.payments.sandbox import Choice
from game.payments.till import SandboxTill
from game.script import expectations
from game.script.activity_view import calendar_view
from game.script.arguments import read_arguments
from game.script.autoplay import Autoplay, Bot
from game.script.replies import OwnVerb, Reply, printed, reply_to, verdict
from game.script.tuning import Tuning
from game.script.verbs import VERBS, Verb
from game.script.view import draw_board, odds_view, state_view
from game.session import ManualClock, Session

MAX_LINE_LENGTH = 2000
_CODE = re.compile(r'(?:"[^"]*"|[^#])*')
_EXPECTATION = re.compile(r"([^\s=!<>]+)\s*([=!<>]+)\s*(\S.*)")
_EXPECT_HELP = {
    "expect PATH OP VALUE": "test the state, as in: expect board.d5.piece == FoodA02",
    "expect refused REASON": "test that the command before was refused",
}


class Interpreter:
    def __init__(
        self, session: Session, till: SandboxTill, bot: Bot, clock: ManualClock | None = None
    ) -> None:
        """With no clock to move, waiting takes the game ahead of the wall clock."""
        self._session, self._till, self._bot, self._clock = session, till, bot, clock
        self._till.resume()
        self._last_refusal: str | None = None
        self.verbs: dict[str, Verb | OwnVerb] = {
            **VERBS,
            **Tuning(session).verbs,
            "wait": OwnVerb("TIME", "move the clock with the game open", self._wait),
            "away": OwnVerb("TIME", "move the clock with the game closed", self._away),
            "day": OwnVerb("DAY", "be away until that day of the 28-day calendar", self._day),
            "date": OwnVerb("DATE", "go to that date, later or earlier", self._date),
            "bot": OwnVerb(
                "N [spender]", "let the bot play N commands, waiting when it must", self.play
            ),
            "checkout": OwnVerb(
                "PRODUCT", "start a purchase, and leave it pending", self._checkout
            ),
            "pay": OwnVerb("ANSWER", f"answer the latest checkout: {', '.join(Choice)}", self._pay),
            "calendar": OwnVerb("", "print this cycle's windows", self._calendar),
            "mail": OwnVerb("", "fetch what has been dropped into the inbox folder", self._mail),
            "state": OwnVerb("", "print the state as JSON", self._state),
            "odds": OwnVerb("CELL", "print the true odds of a generator's next tap", self._odds),
            "features": OwnVerb(
                "CELL", "print the drop model's inputs for that tap", self._features
            ),
            "show": OwnVerb("", "draw the board as text", self._show),
            "help": OwnVerb("", "list the verbs", self._help),
        }

    def run(self, line: str) -> Reply | None:
        """None for a blank line or a comment. Raises InputError for a line that makes no sense."""
        code = _CODE.findall(line[: MAX_LINE_LENGTH + 1])[0]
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

    def autoplay(self, spender: bool) -> Autoplay:
        return Autoplay(self._session, self._bot, self._pass_time, spender)

    def play(self, commands: int, spender: bool = False) -> Reply:
        autoplay, events = self.autoplay(spender), list[Event]()
        while autoplay.played < commands and not autoplay.stuck:
            events += autoplay.step()
            self._session.autosave()
        if autoplay.refusal:
            return reply_to(autoplay.refusal)
        data = {"ok": True, "events": [one.as_json() for one in events], "played": autoplay.played}
        return Reply(data, f"the bot played {autoplay.played} commands")

    @property
    def _game(self) -> Game:
        """It is another after each change of the tables."""
        return self._session.game

    def _dispatch(self, name: str, words: list[str]) -> Reply:
        if forms := [form for form in self.verbs if form.startswith(f"{name} ")]:
            name, words = " ".join((name, *words[:1])).lower(), words[1:]
            if name not in forms:
                usages = (f"{form} {self.verbs[form].usage}".rstrip() for form in forms)
                raise InputError(f"write it as: {', or: '.join(usages)}")
        if name not in self.verbs:
            hint = suggestion(name, [*(form.split()[0] for form in self.verbs), "expect"])
            raise InputError(f"there is no verb {name}{hint or '; help lists them'}")
        verb = self.verbs[name]
        arguments = read_arguments(self._game, name, verb.usage, words)
        if isinstance(verb, OwnVerb):
            return verb.run(*arguments)
        return reply_to(self._session.run(verb.command(*arguments)))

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
        if self._clock is None:
            return self._session.skip(duration, away=away)
        self._clock.now += duration
        return self._session.tick(away=away)

    def _wait(self, duration: Millis) -> Reply:
        return reply_to(self._pass_time(duration))

    def _away(self, duration: Millis) -> Reply:
        self._session.save()
        return reply_to(self._pass_time(duration, away=True))

    def _day(self, day: int) -> Reply:
        content, utc = self._game.content, self._game.state.utc
        if cycle_day(content, utc) == day:
            return reply_to([])
        return self._away((cycle_start(content, utc) + (day - 1) * DAY - utc) % CYCLE)

    def _date(self, midnight: Millis) -> Reply:
        """Time cannot be taken back, so for an earlier date the game moves with all its timers."""
        state = self._game.state
        if midnight > state.utc:
            return self._away(midnight - state.utc)
        if midnight // DAY == state.day:
            return reply_to([])
        state.move_to(midnight)
        return reply_to(self._session.restore(state))

    def _checkout(self, product: str) -> Reply:
        return reply_to(self._till.begin(product))

    def _pay(self, choice: Choice) -> Reply:
        return reply_to(self._till.answer(choice))

    def _calendar(self) -> Reply:
        windows = calendar_view(self._game)
        lines = (f"{w['starts']}  {w['ends']}  {w['activity']:20}{w['window']}" for w in windows)
        return Reply({"ok": True, "events": [], "calendar": windows}, "\n".join(lines))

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

    def _features(self, cell: Cell) -> Reply:
        inputs = model_inputs(self._game.world, cell)
        if inputs is None:
            return reply_to(Refusal(Reason.NO_ACTION))
        return Reply({"ok": True, "events": [], "features": inputs}, json.dumps(inputs))

    def _show(self) -> Reply:
        return printed("board", draw_board(self._game))

    def _help(self) -> Reply:
        lines = {f"{name} {verb.usage}": verb.summary for name, verb in self.verbs.items()}
        lines |= _EXPECT_HELP
        return printed("help", "\n".join(f"{form:28}{summary}" for form, summary in lines.items()))
