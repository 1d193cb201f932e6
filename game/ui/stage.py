"""What a scene is given: the kit, the game to look at, and one way to act on it."""

from collections.abc import Callable, Container, Hashable, Iterable
from typing import Any, TypeVar

from pygame import FRect
from pygame.typing import Point

from game.base.refusal import Reason, Refusal
from game.base.units import SECOND, Millis
from game.content.economy import CURRENCIES, Rewards
from game.core.board.state import Piece
from game.core.command import AnyCommand, Command, PlanT_co
from game.core.event import Event
from game.core.production.pipeline import Forecast, forecast
from game.core.state import DuePopup
from game.core.world import World
from game.payments.till import SandboxTill
from game.persistence.folders import UserFolders
from game.session import Session
from game.session.mail import fetch_mail
from game.ui.hud import Hud
from game.ui.kit.kit import Kit, countdown, time_left
from game.ui.kit.stills import Stills
from game.ui.scene import Place, Scene, SceneStack

T = TypeVar("T")

_REFUSAL_ICONS = {
    Reason.RECHARGING: "icons/clock",
    Reason.UNLOCKING: "icons/clock",
    Reason.REROLL_USED: "icons/clock",
    Reason.TOO_SOON: "icons/clock",
    Reason.USED_UP_TODAY: "icons/clock",
    Reason.NOT_UNLOCKED: "icons/lock",
    Reason.WAREHOUSE_FULL: "icons/warehouse",
    Reason.KEPT_FOR_ALBUM: "icons/cards",
    Reason.ADVERTS_USED: "icons/video",
    Reason.LOCKED: "icons/lock",
    Reason.NOT_EARNED: "icons/lock",
    Reason.COVERED: "icons/snowflake",
    Reason.NO_ENERGY: "icons/energy",
    Reason.NOT_ENOUGH_GEMS: "icons/gem",
    Reason.NOT_ENOUGH_COINS: "icons/coin",
}


class Stage:
    def __init__(self, kit: Kit, session: Session, folders: UserFolders) -> None:
        self.kit, self.folders = kit, folders
        self.session = session
        self.game = session.game
        self.till = SandboxTill(session)
        self.scenes = SceneStack(kit)
        self.hud = Hud(kit, session.game)
        self.quitting = False
        self.pages: dict[Place, Callable[[], Scene]] = {}
        self.seen: set[DuePopup] = set()
        """On this visit to a page, so that no popup comes twice."""
        self.acted_at = self.game.state.now
        """When the player last pressed a button or a key."""
        self.guide_is_speaking = False
        self.holds_popups = False
        """While the bot plays, as it answers them itself."""
        self.profile_to_offer: str | None = None
        self.next_profile: str | None = None
        """Set to have the window change to another save."""
        self._onlookers: list[Callable[[Event], None]] = []
        self._answers: dict[object, Any] = {}
        self._answered_in = -1
        self._stills = Stills(kit)

    def follow_session(self) -> None:
        """After the session has taken other tables or another state. The scenes must follow."""
        self.game, self.till = self.session.game, SandboxTill(self.session)
        self.hud = Hud(self.kit, self.game)
        self.acted_at = self.game.state.now
        self.forget()

    def forget(self) -> None:
        """Drops every answer and still that has been kept."""
        self._answers = {}
        self._stills.clear()

    def go(self, place: Place) -> None:
        self.kit.sound.play("whoosh")
        self.arrive(self.pages[place]())

    def back_to_board(self) -> None:
        """From a popup, which may be open over the board already."""
        if self.scenes.page is self.pages[Place.BOARD]():
            while not self.scenes.top.is_page:
                self.scenes.pop()
        else:
            self.go(Place.BOARD)

    def arrive(self, page: Scene) -> None:
        self.scenes.replace(page)
        self.seen.clear()
        self.fetch_mail()

    def fetch_mail(self) -> None:
        if events := fetch_mail(self.session):
            self.show(events)
            self.kit.sound.play("mail")
            self.kit.toasts.show(self.kit.say("inbox.new"), "icons/mail")

    def ask(self, question: Callable[[World], T]) -> T:
        """For what every frame wants to know. It is kept until an event, or for a second."""
        return self.recall(question, lambda: question(self.game.world))

    def preview(self, command: Command[PlanT_co]) -> Refusal | PlanT_co:
        """A check that is kept in the same way, for how a button looks."""
        return self.recall(command, lambda: self.game.check(command))

    def next_tap(self, piece: Piece) -> Forecast:
        key = piece.id, piece.charge.taps if piece.charge else 0
        return self.recall(key, lambda: forecast(self.game.world, piece.id, piece.charge))

    def draw_still(
        self, name: Hashable, rect: FRect, draw: Callable[[], None], *, may_lag: bool = False
    ) -> None:
        """For a panel that is mostly at rest. It is drawn afresh when `ask` would be.

        `name` must change with whatever else it shows that is not in the game's state. One that
        `may_lag` waits its turn for a few frames, unless the pointer is on it.
        """
        self._fresh_answers()
        self._stills.draw(name, rect, draw, may_lag)

    def _fresh_answers(self) -> dict[object, Any]:
        if self._answered_in != (second := self.game.state.now // SECOND):
            self._answered_in = second
            self._expire()
        return self._answers

    def _expire(self) -> None:
        self._answers = {}
        self._stills.expire()

    def recall(self, key: object, find: Callable[[], T]) -> T:
        """Keeps any answer as `ask` does."""
        answers = self._fresh_answers()
        if key not in answers:
            answers[key] = find()
        answer: T = answers[key]
        return answer

    def run(self, command: AnyCommand) -> Refusal | None:
        outcome = self.session.run(command)
        if isinstance(outcome, Refusal):
            return outcome
        self._expire()  # Not every command raises an event.
        self.show(outcome)
        return None

    def attempt(self, command: AnyCommand) -> bool:
        """Runs it, or says why not."""
        if refusal := self.run(command):
            self.explain(refusal)
        return refusal is None

    def note_shown(self, product: str) -> None:
        """For the purchase funnel. Call it in every frame that draws the offer."""
        self.session.analytics.shown(product)

    def name_of(self, item: str) -> str:
        content = self.game.content
        kinds: dict[str, Container[str]] = {
            "look.": content.looks,
            "supply.": content.meta.supplies,
            "pet.": content.meta.companions,
            "": CURRENCIES,
        }
        return self.kit.say(next((kind for kind in kinds if item in kinds[kind]), "piece.") + item)

    def time_until(self, moment: Millis) -> str:
        return time_left(self.kit.say, max(0, moment - self.game.state.now))

    def describe(self, rewards: Rewards) -> str:
        return "\n".join(f"{self.name_of(item)} ×{amount}" for item, amount in rewards.items())

    def watch(self, onlooker: Callable[[Event], None]) -> None:
        """It is shown what happened while the game was shut, and then every event."""
        self._onlookers.append(onlooker)
        for event in self.session.missed:
            onlooker(event)

    def show(self, events: Iterable[Event]) -> None:
        for event in events:
            self._expire()
            self.scenes.page.show(event)
            if not self.scenes.top.is_page:
                self.scenes.top.show(event)
            for show in self._onlookers:
                show(event)

    def explain(self, refusal: Refusal, above: Point | None = None) -> None:
        self.session.analytics.refused(refusal)
        self.kit.sound.play("refuse")
        icon = _REFUSAL_ICONS.get(refusal.reason, "icons/warning")
        self.kit.toasts.show(self.reason(refusal), icon, above)

    def reason(self, refusal: Refusal) -> str:
        lacking = refusal.lacking
        return self.kit.say(f"refusal.{refusal.reason}", time=countdown(lacking), count=lacking)
