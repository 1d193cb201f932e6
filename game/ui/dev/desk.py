"""The designer's hold on the running game. The panel's buttons speak the script language to it."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.base.errors import InputError
from game.core.board.state import MAIN
from game.core.chests.events import ChoicesOffered
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.popups import Dismiss
from game.engine.game import Game
from game.lab.bot import next_command
from game.liveops.commands import Introduce, Visit
from game.persistence.snapshots import Snapshots
from game.script.interpreter import Interpreter
from game.script.replies import Reply, printed
from game.session import Session
from game.ui.app import App
from game.ui.dev.chronicle import Chronicle
from game.ui.dev.pilot import Pilot
from game.ui.dev.renewal import renew_scenes
from game.ui.scene import Place

_TRANSCRIPT_LENGTH = 300
_MOST_ANIMATED = 40
_BOT_MOMENT_SECONDS = 1
_UNASKED = (Visit, Introduce, Dismiss)
"""The screens send these by themselves, so a rewind to before one would not stay there."""


class Tone(Enum):
    TYPED = auto()
    PLAIN = auto()
    BAD = auto()


class Remark(NamedTuple):
    text: str
    tone: Tone


class _LiveInterpreter(Interpreter):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk.session, Snapshots(desk.app.stage.folders), next_command)
        self._desk = desk

    def play(self, commands: int, spender: bool = False) -> Reply:
        """Spread over the frames to come."""
        self._desk.start_bot(commands, spender)
        return printed("bot", self._desk.kit.say("panel.bot.started", count=commands))


class Desk:
    def __init__(self, app: App) -> None:
        self.app, self.kit = app, app.kit
        self.pilot = Pilot()
        self.transcript: deque[Remark] = deque(maxlen=_TRANSCRIPT_LENGTH)
        self.status: Remark | None = None
        self.revision = 0
        """It grows whenever the panel may have something else to show."""
        self._next_bot_moment = 0.0
        self._attach()

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def on_board(self) -> bool:
        return self.app.stage.scenes.top is self.app.board

    def before(self, command: AnyCommand) -> None:
        too_soon = self.pilot.autoplay and self.kit.motion.now < self._next_bot_moment
        if not too_soon and not isinstance(command, _UNASKED) and self.game.allows(command):
            self.timeline.mark(_deed_of(command))
            self._next_bot_moment = self.kit.motion.now + _BOT_MOMENT_SECONDS

    def after(self, events: list[Event]) -> None:
        self.chronicle.add(self.game.world, events)
        self.revision += 1

    def update(self, seconds: float) -> None:
        if self.session is not self.app.stage.session:
            self._attach()
        autoplay = self.pilot.autoplay
        if autoplay and self.on_board and not self.app.board.busy:  # It could take what is in hand.
            events = self.pilot.play(seconds)
            shown = events if self.pilot.pace else ()  # At top speed they would bury the board.
            self._animate([one for one in shown if not isinstance(one, ChoicesOffered)])
            if self.pilot.finished:
                self.stop_bot()

    def run(self, line: str, then: Sequence[AnyCommand] = ()) -> None:
        """`then` tidies up after it, with commands that are no step of their own."""
        steps_before = self.timeline.steps_taken
        self.tell(line, Tone.TYPED)
        try:
            reply = self.interpreter.run(line)
        except InputError as error:
            self.tell(str(error), Tone.BAD)
            return
        if reply is None:
            return
        for command in then if reply.data["ok"] else ():
            self.session.run(command)
        if then or self.timeline.steps_taken > steps_before or self.game is not self.app.stage.game:
            self.catch_up(reply.events)
        self._tell_reply(line, reply)

    def tell(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.status = Remark(text, tone)
        self.transcript.append(self.status)
        self.revision += 1

    def start_bot(self, limit: int | None = None, spender: bool = False) -> None:
        self.show_board()
        self.pilot.start(self.interpreter.autoplay(spender), limit)
        self.app.stage.holds_popups = True

    def stop_bot(self) -> None:
        if autoplay := self.pilot.autoplay:
            key = "panel.bot.stuck" if autoplay.stuck else "panel.bot.played"
            self.tell(self.kit.say(key, count=autoplay.played))
        self.pilot.stop()
        self.app.stage.holds_popups = False

    def show_board(self) -> None:
        if not self.on_board:
            self.app.stage.go(Place.BOARD)

    def catch_up(self, events: Sequence[Event] = ()) -> None:
        """Brings the screen into line with a game that was changed from outside it."""
        if self.game.state is not self.app.stage.game.state:
            self.stop_bot()
            self.kit.effects.clear()
        renew_scenes(self.app)
        self._animate(events)
        self.revision += 1

    def redraw(self) -> None:
        """After a text or a picture has changed."""
        self.app.stage.forget()
        self.app.stage.scenes.repaint()
        self.revision += 1

    def _attach(self) -> None:
        self.session: Session = self.app.stage.session
        self.session.witness = self
        self.interpreter, self.chronicle = _LiveInterpreter(self), Chronicle()
        self.timeline = self.interpreter.timeline
        self.pilot.stop()

    def _animate(self, events: Sequence[Event]) -> None:
        self.app.stage.forget()
        self.app.stage.show(events[-_MOST_ANIMATED:])

    def _tell_reply(self, line: str, reply: Reply) -> None:
        if reply.failure:
            self.tell(reply.failure, Tone.BAD)
        elif reason := reply.data.get("reason"):
            words = self.kit.say(f"refusal.{reason}", time="…", count="…")
            self.tell(f"{reply.text} · {words}", Tone.BAD)
        else:
            self.tell(reply.text)
            self.status = Remark(line, Tone.TYPED)


def _deed_of(command: AnyCommand) -> str:
    values = (getattr(command, name) for name in getattr(command, "__match_args__", ()))
    shown = (str(one) for one in values if isinstance(one, str | int) and one != MAIN)
    return " ".join((type(command).__name__, *shown))
