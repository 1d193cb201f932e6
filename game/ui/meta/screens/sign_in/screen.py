"""The inn's guest book."""

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.content.meta.welcome import Book
from game.core.event import Event
from game.core.meta.events import SignedIn
from game.meta.sign_in import SignIn
from game.ui.events.parts import draw_pill
from game.ui.events.style import Livery
from game.ui.kit.layout import Cutter
from game.ui.meta.parts import draw_balance
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.sign_in.week import SignInWeek
from game.ui.stage import Stage


class SignInScreen(RoomScreen):
    room, livery = Room.SIGN_IN, Livery("#c8642c")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._week = SignInWeek(stage, Book.VALLEY)

    def accept(self) -> None:
        self.attempt_or_close(SignIn(Book.VALLEY))

    def show(self, event: Event) -> None:
        super().show(event)
        self._week.show(event)
        if isinstance(event, SignedIn) and event.made_up:
            self.pause_input()

    def draw_foot(self, rect: FRect) -> None:
        foot, page = Cutter(rect), self._week.page
        draw_balance(self.stage, foot.right(140), Currency.GEM)
        if not isinstance(page, Refusal):
            words = self.kit.say("sign_in.count", have=len(page.round.signed), total=len(page.days))
            draw_pill(self.kit, foot.left(206), "meta/sign_in/stamp", words)

    def draw_field(self, rect: FRect) -> None:
        self._week.draw(rect)
