"""The frame of the friends' room, with its three tabs."""

from enum import StrEnum, auto

from pygame import FRect

from game.content.meta.welcome import Book
from game.core.event import Event
from game.meta.events import FavourBought, FriendshipGrew, HeartsGained
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import tabs
from game.ui.meta.parts import draw_advice, draw_balance
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.friends.circle import Circle
from game.ui.meta.screens.friends.favours import Favours
from game.ui.meta.screens.friends.style import LIVERY
from game.ui.meta.screens.friends.talk import hold_talk
from game.ui.meta.screens.sign_in.week import SignInWeek
from game.ui.scenes.board.friend_marks import wants_to_talk
from game.ui.stage import Stage


class Tab(StrEnum):
    FRIENDS = auto()
    TEATIME = auto()
    FAVOURS = auto()


class FriendsScreen(RoomScreen):
    room, livery = Room.FRIENDS, LIVERY
    ways_on = ("talk", "claim", "close")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self.tab = next((tab for tab in Tab if tab == subject), Tab.FRIENDS)
        self.circle = Circle(stage, subject)
        self._teatime, self._favours = SignInWeek(stage, Book.FRIENDS), Favours(stage)

    def accept(self) -> None:
        friend = self.circle.chosen
        if self.tab is Tab.FRIENDS and friend and wants_to_talk(self.stage, friend):
            hold_talk(self.stage, friend)
        elif self.tab is Tab.TEATIME and self._teatime.is_due:
            self._teatime.sign()
        else:
            self.close()

    def show(self, event: Event) -> None:
        match event:
            case FriendshipGrew():
                pass  # The present is handed over when the talk has ended.
            case HeartsGained():
                self.circle.show(event)
            case FavourBought():
                self._favours.show(event)
            case _:
                self._teatime.show(event)
                super().show(event)

    def draw_foot(self, rect: FRect) -> None:
        settings, ends = self.game.content.tables.friends, Cutter(rect)
        draw_balance(self.stage, ends.left(130), settings.treat)
        draw_balance(self.stage, ends.right(130), settings.thanks)
        strip = centred(rect.center, 570, 46)
        labels = {str(tab): self.kit.say(f"friend.tab.{tab}") for tab in Tab}
        waiting: dict[str, int] = {
            Tab.FRIENDS: sum(wants_to_talk(self.stage, friend) for friend in settings.friends),
            Tab.TEATIME: int(self._teatime.is_due),
            Tab.FAVOURS: self._favours.affordable,
        }
        tabs(self.kit, strip, labels, self.tab, self._turn_to, waiting=waiting)

    def draw_field(self, rect: FRect) -> None:
        friend = self.circle.chosen
        if self.barred or (self.tab is Tab.FRIENDS and not friend):
            self.draw_vacant(rect, "friend.nobody")
        elif self.tab is Tab.TEATIME:
            self._teatime.draw(inset(rect, 0, 3).move(0, 3))
        elif self.tab is Tab.FAVOURS:
            self._favours.draw(self._above_advice(rect))
        elif friend:
            self.circle.draw(self._above_advice(rect), friend)

    def _turn_to(self, tab: str) -> None:
        self.tab = Tab(tab)
        self.kit.sound.play("page")

    def _above_advice(self, rect: FRect) -> FRect:
        """Draws the sentence that explains the tab, and returns the room that is left."""
        inside = Cutter(rect)
        inside.top(6)
        strip = inset(inside.bottom(26, 8), 90, 0).move(0, 4)
        draw_advice(self.kit, strip, self.kit.say(f"friend.how.{self.tab}"))
        return inside.rest
