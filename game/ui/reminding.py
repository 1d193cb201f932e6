"""Calls back a player who has turned to another window, by its title and by flashing it."""

from contextlib import suppress

import pygame

from game.content.flows import ReminderKind
from game.core.player.reminders import Reminder, schedule
from game.ui.stage import Stage


class Reminding:
    def __init__(self, stage: Stage, window: pygame.Window) -> None:
        self.showing: ReminderKind | None = None
        self._stage, self._window = stage, window
        self._waiting: list[Reminder] | None = None

    @property
    def title(self) -> str:
        say = self._stage.kit.say
        return (
            f"{say(f'reminder.{self.showing}')} · {say('game.title')}"
            if self.showing
            else say("game.title")
        )

    def update(self, *, focused: bool) -> None:
        """The schedule is made afresh each time that the player leaves."""
        kit, game = self._stage.kit, self._stage.game
        if focused or not kit.settings.reminders:
            self.showing = self._waiting = None
            return
        if self._waiting is None:
            self._waiting = schedule(game.world)
        while self._waiting and self._waiting[0].at <= game.state.now:
            self.showing = self._waiting.pop(0).kind
            kit.sound.play("reminder")
            with suppress(pygame.error):  # Not every desktop can.
                self._window.flash(pygame.FLASH_UNTIL_FOCUSED)
