"""Runs a script, a line at a time."""

import re

from game.base.errors import InputError, suggestion
from game.base.refusal import Reason
from game.content.economy import CURRENCIES, MAX_PIECES_IN_A_REWARD
from game.core.cheats import Give
from game.core.event import Event
from game.payments.sandbox import Choice
from game.payments.till import SandboxTill
from game.persistence.replays.bundle import write_bundle
from game.persistence.snapshots import Snapshots
from game.script import expectations
from game.script.arguments import read_arguments
from game.script.autoplay import Autoplay, Bot
from game.script.going_back import GoingBack
from game.script.looking import looking_verbs
from game.script.meta_verbs import META_VERBS
from game.script.replies import OwnVerb, Reply, printed, reply_to, verdict
from game.script.timeline import Timeline
from game.script.tuning import Tuning
from game.script.verbs import VERBS, Verb
from game.script.view import state_view
from game.script.waiting import Waiting
from game.session import ManualClock, Session
from game.session.evidence import evidence_of
from game.session.mail import fetch_mail

MAX_LINE_LENGTH = 2000
_SETTING_A_COLOUR = r"\s*set\s+\S+\s+#[0-9a-f]{6}\b"
_CODE = re.compile(rf'(?:{_SETTING_A_COLOUR})?(?:"[^"]*"|[^#])*', re.IGNORECASE)
_EXPECTATION = re.compile(r"([^\s=!<>]+)\s*([=!<>]+)\s*(\S.*)")
_EXPECT_HELP = {
    "expect PATH OP VALUE": "test the state, as in: expect board.d5.piece == FoodA02",
    "expect refused REASON": "test that the command before was refused",
}


class Interpreter:
    def __init__(
        self, session: Session, snapshots: Snapshots, bot: Bot, clock: ManualClock | None = None
    ) -> None:
        self.session, self.snapshots, self.timeline = session, snapshots, Timeline(session)
        self._bot, self._waiting = bot, Waiting(session, clock)
        self._last_refusal: str | None = None
        answers = ", ".join(Choice)
        self.verbs: dict[str, Verb | OwnVerb] = {
            **VERBS,
            **META_VERBS,
            **Tuning(session).verbs,
            **self._waiting.verbs,
            **GoingBack(session, self.timeline, snapshots).verbs,
            "give": OwnVerb(
                "ITEM AMOUNT",
                "cheat: a currency, supply, look, pet or piece",
                self._give,
            ),
            "bot": OwnVerb("N [spender]", "let the bot play N commands and wait", self.play),
            "checkout": OwnVerb("PRODUCT [WARE]", "start a purchase, left pending", self._checkout),
            "pay": OwnVerb("ANSWER", f"answer the latest checkout: {answers}", self._pay),
            "mail": OwnVerb("", "fetch what has been dropped into the inbox folder", self._mail),
            **looking_verbs(session),
            "report": OwnVerb("", "write a bug bundle of the game so far", self._report),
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
        with self.timeline.step(code.strip()):
            reply = self._dispatch(verb.lower(), words)
        self._last_refusal = reply.data.get("reason")
        return reply

    def autoplay(self, spender: bool) -> Autoplay:
        return Autoplay(self.session, self._bot, self._waiting.pass_time, spender)

    def play(self, commands: int, spender: bool = False) -> Reply:
        autoplay, events = self.autoplay(spender), list[Event]()
        while autoplay.played < commands and not autoplay.stuck:
            events += autoplay.step()
            self.session.autosave()
        if autoplay.refusal:
            return reply_to(autoplay.refusal)
        data = {"ok": True, "events": [one.as_json() for one in events], "played": autoplay.played}
        return Reply(data, f"the bot played {autoplay.played} commands")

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
        arguments = read_arguments(self.session.game, name, verb.usage, words)
        if isinstance(verb, OwnVerb):
            return verb.run(*arguments)
        return reply_to(self.session.run(verb.command(*arguments)))

    def _expect(self, words: list[str]) -> Reply:
        if len(words) == 2 and words[0] == "refused":
            return self._expect_refusal(words[1])
        parts = _EXPECTATION.fullmatch(" ".join(words))
        if not parts:
            raise InputError(f"write it as: {', or: '.join(_EXPECT_HELP)}")
        return verdict(expectations.failure(state_view(self.session.game), *parts.groups()))

    def _expect_refusal(self, reason: str) -> Reply:
        if reason == self._last_refusal:
            return verdict(None)
        found = f"refused for {self._last_refusal}" if self._last_refusal else "not refused"
        hint = "" if reason in set(Reason) else suggestion(reason, Reason)
        return verdict(f"expected a refusal for {reason}, but the line before was {found}{hint}")

    def _give(self, item: str, amount: int) -> Reply:
        is_a_balance = item in CURRENCIES or item in self.session.game.content.meta.supplies
        if not is_a_balance and not 0 <= amount <= MAX_PIECES_IN_A_REWARD:
            raise InputError(f"give takes from 0 to {MAX_PIECES_IN_A_REWARD} of it, not {amount}")
        return reply_to(self.session.run(Give(item, amount)))

    def _checkout(self, product: str, item: str | None = None) -> Reply:
        return reply_to(SandboxTill(self.session).begin(product, item))

    def _pay(self, choice: Choice) -> Reply:
        return reply_to(SandboxTill(self.session).answer(choice))

    def _mail(self) -> Reply:
        return reply_to(fetch_mail(self.session))

    def _report(self) -> Reply:
        path = write_bundle(self.snapshots.folders.bugs, evidence_of(self.session))
        return printed("path", str(path))

    def _help(self) -> Reply:
        lines = {f"{name} {verb.usage}": verb.summary for name, verb in self.verbs.items()}
        lines |= _EXPECT_HELP
        return printed("help", "\n".join(f"{form:28}{summary}" for form, summary in lines.items()))
