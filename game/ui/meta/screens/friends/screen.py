"""The frame of the friends' room, with its three tabs."""

from enum import StrEnum, auto

from pygame import FRect

from game.content.features import Feature
from game.content.meta.welcome import Book
from game.core.event import Event
from game.core.unlocks import bar_on
from game.meta.events import FavourBought, FriendshipGrew, HeartsGained
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, badge, label_row, tabs
from game.ui.meta.parts import draw_balance
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.friends.circle import Circle
from game.ui.meta.screens.friends.dress import LIVERY
from game.ui.meta.screens.friends.favours import Favours
from game.ui.meta.screens.friends.talk import hold_talk
from game.ui.meta.sign_in_week import SignInWeek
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
        tabs(self.kit, strip, labels, self.tab, self._turn_to)
        talks = sum(wants_to_talk(self.stage, friend) for friend in settings.friends)
        waiting = talks, int(self._teatime.is_due), self._favours.affordable
        for place, count in zip(split(strip, len(Tab), 8), waiting, strict=True):
            if count:
                badge(self.kit, (place.right - 12, place.top + 2), str(count))

    def draw_field(self, rect: FRect) -> None:
        if barred := bar_on(self.game.world, Feature.FRIENDSHIP):
            self._draw_notice(rect, self.stage.reason(barred))
        elif self.tab is Tab.TEATIME:
            self._teatime.draw(inset(rect, 0, 3).move(0, 3))
        elif self.tab is Tab.FAVOURS:
            self._favours.draw(self._above_advice(rect))
        elif friend := self.circle.chosen:
            self.circle.draw(self._above_advice(rect), friend)
        else:
            self._draw_notice(rect, self.kit.say("friend.nobody"))

    def _turn_to(self, tab: str) -> None:
        self.tab = Tab(tab)
        self.kit.sound.play("page")

    def _above_advice(self, rect: FRect) -> FRect:
        """Draws the sentence that explains the tab, and returns the room that is left."""
        inside = Cutter(rect)
        inside.top(6)
        strip = inset(inside.bottom(26, 8), 90, 0).move(0, 4)
        self.kit.canvas.plate(strip, theme.LETTER_PAPER)
        label = Icon("icons/info"), self.kit.say(f"friend.how.{self.tab}")
        label_row(self.kit, label, theme.ADVICE, inset(strip, 10, 0), 20)
        return inside.rest

    def _draw_notice(self, rect: FRect, words: str) -> None:
        card = centred(rect.center, 520, 150)
        self.kit.canvas.plate(card, LIVERY.panel)
        speech(self.kit, inset(card, 20), self.room.picture(), words)
