"""A room that draws lots keeps what has been granted a secret, until a show has revealed it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent

from game.content.economy import Rewards
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.timetable import Timetable
from game.ui.kit.widgets import button
from game.ui.meta.screen import RoomScreen
from game.ui.popups.queued import fly_rewards
from game.ui.stage import Stage

Cue = tuple[float, Callable[[FRect], None]]
"""A moment, and the sounds and sparks that belong to it. They are given the scene's place."""


class Reveal(ABC):
    def __init__(self, stage: Stage, rewards: Rewards, show: Timetable, cues: list[Cue]) -> None:
        self.stage, self.kit, self.rewards, self.show = stage, stage.kit, rewards, show
        self._cues = deque(sorted(cues, key=lambda cue: cue[0]))

    def update(self, scene: FRect) -> None:
        """Of several cues that a hurried show passes at once, the last is enough."""
        self.show.advance()
        due = None
        while self._cues and self.show.has_reached(self._cues[0][0]):
            due = self._cues.popleft()[1]
        if due:
            due(scene)

    @abstractmethod
    def draw(self, scene: FRect) -> None: ...

    @abstractmethod
    def places(self, scene: FRect) -> list[FRect]:
        """Where each reward flies from."""


class RevealingRoom(RoomScreen):
    """A click or Enter hurries its reveal, and Esc skips it."""

    reveal: Reveal | None = None
    _focused: str | None = None

    @property
    def secret(self) -> Rewards:
        return self.reveal.rewards if self.reveal else {}

    def begin(self, reveal: Reveal) -> None:
        self.reveal, self._has_settled = reveal, False
        self.kit.controls.clear()
        self.pause_input()

    def keep(self) -> None:
        if reveal := self.reveal:
            self.reveal = None
            self.kit.sound.play("claim")
            fly_rewards(self.stage, reveal.rewards, reveal.places(self.scene_rect))
            self.kit.controls.clear()
            self.kit.controls.focused = None
            self.pause_input()

    def do_the_obvious(self) -> None:
        """What Enter does between reveals."""

    def accept(self) -> None:
        if self.reveal is None:
            self._pause = self.kit.motion.timer(theme.CLICK_PAUSE)
            self.do_the_obvious()
        elif self.reveal.show.done:
            self.keep()
        else:
            self.reveal.show.hurry()

    def press(self, at: Vector2) -> None:
        """The second half of a double click must not hurry what the first has begun."""
        if self.reveal and self._deaf.done:
            self.reveal.show.hurry()
        if not (self.reveal and self._listening):
            super().press(at)

    def key_down(self, key: InputEvent) -> None:
        if self.reveal is None or key.key != pygame.K_ESCAPE:
            super().key_down(key)
        elif self.reveal.show.done:
            self.keep()
        else:
            self.reveal.show.skip()

    def leave(self) -> None:
        self.keep()
        super().leave()

    def update(self) -> None:
        super().update()
        if self.reveal:
            self.reveal.update(self.scene_rect)
            if self.reveal.show.done and not self._has_settled:
                self._has_settled = True
                self.pause_input()  # The clicks that hurried it must not answer it.
        elif self.stage.scenes.top is self:
            self._keep_focus()

    def _keep_focus(self) -> None:
        """It comes back after a pause, so that steady presses of Enter never pay twice."""
        controls = self.kit.controls
        if controls.focused or not controls.keyboard_in_use:
            self._focused = controls.focused
        elif self._pause.done:
            controls.focused = self._focused

    def draw_room(self, scene: FRect) -> None:
        """Between reveals."""

    def draw_ways_on(self, rect: FRect) -> None:
        place = centred(rect.center, 250, rect.height)
        button(self.kit, "claim", place, self.kit.say("room.keep"), self.keep, beckons=True)

    def draw_paper(self, rect: FRect) -> None:
        """A reveal fills the scene, and must stay beneath the snow and the title."""
        super().draw_paper(rect)
        if self.reveal:
            with self.kit.canvas.clipped(rect):
                self.reveal.draw(self.scene_rect)

    def draw_body(self, body: FRect) -> None:
        if self.reveal is None:
            self.draw_room(self.scene_rect)
            return
        kit, foot = self.kit, Cutter(inset(self.scene_rect, 20, 16)).bottom(58)
        if self.reveal.show.done:
            self.draw_ways_on(foot)
        else:
            skip = inset(Cutter(foot).right(120), 0, 8)
            button(kit, "skip", skip, kit.say("room.skip"), self.reveal.show.skip, theme.CREAM)
