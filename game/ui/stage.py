"""What a scene is given: the kit, the game to look at, and one way to act on it."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pygame.typing import Point

from game.base.refusal import Reason, Refusal
from game.content.economy import CURRENCIES
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.world import World
from game.session import Session
from game.ui.hud import Hud
from game.ui.kit.kit import Kit, countdown
from game.ui.scene import SceneStack

T = TypeVar("T")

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
        self._answers: dict[Callable[[World], Any], Any] = {}

    def ask(self, question: Callable[[World], T]) -> T:
        """For what every frame wants to know, and only an event can change."""
        if question not in self._answers:
            self._answers[question] = question(self.game.world)
        answer: T = self._answers[question]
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
