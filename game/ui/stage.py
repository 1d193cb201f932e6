"""What a scene is given: the kit, the game to look at, and one way to act on it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pygame import FRect
from pygame.typing import Point

from game.base.refusal import Reason, Refusal
from game.base.units import SECOND
from game.content.economy import CURRENCIES
from game.core.board.state import Piece
from game.core.command import AnyCommand, Command, PlanT_co
from game.core.event import Event
from game.core.production.pipeline import Forecast, forecast
from game.core.world import World
from game.session import Session
from game.ui.hud import Hud
from game.ui.kit.kit import Kit, countdown
from game.ui.kit.stills import show_still, take_still
from game.ui.scene import SceneStack

T = TypeVar("T")

_REACH = 40
"""Controls may stand out from their panel by half of this."""

_REFUSAL_ICONS = {
    Reason.RECHARGING: "icons/clock",
    Reason.UNLOCKING: "icons/clock",
    Reason.REROLL_USED: "icons/clock",
    Reason.NOT_UNLOCKED: "icons/lock",
    Reason.WAREHOUSE_FULL: "icons/warehouse",
    Reason.KEPT_FOR_ALBUM: "icons/cards",
    Reason.COVERED: "icons/snowflake",
    Reason.NO_ENERGY: "icons/energy",
    Reason.NOT_ENOUGH_GEMS: "icons/gem",
    Reason.NOT_ENOUGH_COINS: "icons/coin",
}


class Stage:
    def __init__(self, kit: Kit, session: Session) -> None:
        self.kit = kit
        self.session = session
        self.game = session.game
        self.scenes = SceneStack(kit)
        self.hud = Hud(kit, session.game)
        self.quitting = False
        self._answers: dict[object, Any] = {}
        self._answered_in = -1

    def ask(self, question: Callable[[World], T]) -> T:
        """For what every frame wants to know. It is kept until an event, or for a second."""
        return self._kept(question, lambda: question(self.game.world))

    def preview(self, command: Command[PlanT_co]) -> Refusal | PlanT_co:
        """A check that is kept in the same way, for how a button looks."""
        return self._kept(command, lambda: self.game.check(command))

    def next_tap(self, piece: Piece) -> Forecast:
        key = piece.id, piece.charge.taps if piece.charge else 0
        return self._kept(key, lambda: forecast(self.game.world, piece.id, piece.charge))

    def draw_still(self, name: str, rect: FRect, draw: Callable[[], None]) -> None:
        """For a panel at rest. It is drawn afresh when `ask` would be, and under the pointer."""
        kit, answers = self.kit, self._fresh_answers()
        key = name, tuple(rect), kit.canvas.scale, kit.say.language
        if rect.inflate(_REACH, _REACH).collidepoint(kit.controls.pointer):
            draw()
        elif key in answers:
            show_still(kit, answers[key])
        else:
            answers[key] = take_still(kit, draw)

    def _fresh_answers(self) -> dict[object, Any]:
        if self._answered_in != (second := self.game.state.now // SECOND):
            self._answers, self._answered_in = {}, second
        return self._answers

    def _kept(self, key: object, find: Callable[[], T]) -> T:
        answers = self._fresh_answers()
        if key not in answers:
            answers[key] = find()
        answer: T = answers[key]
        return answer

    def run(self, command: AnyCommand) -> Refusal | None:
        outcome = self.session.run(command)
        if isinstance(outcome, Refusal):
            return outcome
        self.show(outcome)
        return None

    def attempt(self, command: AnyCommand) -> bool:
        """Runs it, or says why not."""
        if refusal := self.run(command):
            self.explain(refusal)
        return refusal is None

    def name_of(self, item: str) -> str:
        return self.kit.say(item if item in CURRENCIES else f"piece.{item}")

    def show(self, events: Iterable[Event]) -> None:
        for event in events:
            self._answers.clear()
            self.scenes.page.show(event)
            if not self.scenes.top.is_page:
                self.scenes.top.show(event)

    def explain(self, refusal: Refusal, above: Point | None = None) -> None:
        self.kit.sound.play("refuse")
        icon = _REFUSAL_ICONS.get(refusal.reason, "icons/warning")
        self.kit.toasts.show(self.reason(refusal), icon, above)

    def reason(self, refusal: Refusal) -> str:
        lacking = refusal.lacking
        return self.kit.say(f"refusal.{refusal.reason}", time=countdown(lacking), count=lacking)
