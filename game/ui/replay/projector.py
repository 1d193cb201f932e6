"""Feeds a replay's steps to the window at the pace at which they were played."""

import pygame
from pygame import FRect, Surface

from game.base.refusal import Reason, Refusal
from game.base.units import SECOND
from game.core.command import AnyCommand
from game.core.event import Event
from game.engine.game import Outcome
from game.lab.playback import Playback, Verdict, describe
from game.persistence.replays.reading import Step
from game.session import ManualClock, Session
from game.ui.app import App
from game.ui.dev.renewal import renew_scenes
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Cutter, inset
from game.ui.replay.staging import Staging, cell_of

SPEEDS = (0.5, 1, 2, 4, 8, 16)
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.15, 1.2
_TO_SEE_A_SCREEN = 0.9
_BAR_HEIGHT = 64
_PLAYER_INPUT = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT),
)
_BAR, _FILL, _FAULT = "#2b2142", "#ffc94a", "#d8342c"


class WatchedSession(Session):
    """Only the replay moves its game on: neither the clock nor a screen may."""

    def __init__(self, playback: Playback) -> None:
        super().__init__(playback.game, ManualClock(0))

    def tick(self, *, away: bool = False) -> list[Event]:
        return []

    def run(self, command: AnyCommand) -> Outcome:
        return Refusal(Reason.NO_ACTION)


class Projector:
    """It is the window's `Tools`, and has a bar of its own beneath the game."""

    typing_at = None

    def __init__(self, app: App, playback: Playback) -> None:
        self.paused = False
        self.speed: float = 1
        self._app, self._playback = app, playback
        self._staging = Staging(app.stage)
        self._canvas = Canvas(app.kit.art, app.window.get_surface())
        self._canvas.overflows = app.kit.canvas.overflows
        self._room = Surface((0, 0))
        self._wait = _TO_SEE_A_SCREEN
        self._caption = ""
        app.stage.holds_popups, app.reports_bugs = True, False

    @property
    def finished(self) -> bool:
        return self._playback.next is None

    def takes(self, event: pygame.Event) -> bool:
        match event.key if event.type == pygame.KEYDOWN else None:
            case pygame.K_SPACE:
                self.paused = not self.paused
            case pygame.K_RIGHT if not self._app.loading:
                self.paused = True
                self._play_a_command()
            case pygame.K_UP | pygame.K_DOWN:
                index = SPEEDS.index(self.speed) + (1 if event.key == pygame.K_UP else -1)
                self.speed = SPEEDS[max(0, min(index, len(SPEEDS) - 1))]
            case pygame.K_ESCAPE:
                self._app.stage.quitting = True
            case pygame.K_F11:
                return False
        return event.type in _PLAYER_INPUT

    def room_for_game(self, window: Surface) -> Surface:
        self._canvas.aim_at(window)
        size = window.width, self._canvas.pixels(self._bar).top
        if self._room.size != size:
            self._room = Surface(size, 0, window)
        return self._room

    def update(self, seconds: float) -> None:
        if self.paused or self._app.loading:
            return
        self._wait -= min(seconds, theme.LONGEST_FRAME) * self.speed
        while self._wait <= 0 and (upcoming := self._playback.next):
            command = upcoming[1].command
            if command and self._staging.set_for(command):
                self._wait = _TO_SEE_A_SCREEN
            else:
                self._play_a_step()
                self._wait += self._pause() if command else 0

    def draw(self, window: Surface) -> None:
        canvas, playback, say = self._canvas, self._playback, self._app.kit.say
        window.blit(self._room)
        bar, is_sound = self._bar, playback.verdict in (Verdict.SAME, Verdict.CRASHES_NO_MORE)
        window.fill(_BAR if is_sound else _FAULT, canvas.pixels(bar.inflate(2, 2).move(0, 1)))
        done = bar.width * playback.commands / max(1, playback.total)
        window.fill(_FILL, canvas.pixels(FRect(bar.topleft, (done, 4))))
        inside = Cutter(inset(bar, theme.GAP, 6).move(0, 2))
        top = Cutter(inside.top(28))
        canvas.text(say("replay.keys"), theme.ON_DARK, top.right(640), "right")
        canvas.text(self._status(), theme.ON_PICTURE, top.rest, "left")
        caption = canvas.elided(self._caption, theme.ON_DARK, inside.rest.width)
        canvas.text(caption, theme.ON_DARK, inside.rest, "left")

    def close(self) -> None:
        pass

    @property
    def _bar(self) -> FRect:
        return Cutter(FRect(self._canvas.bounds)).bottom(_BAR_HEIGHT)

    def _status(self) -> str:
        playback = self._playback
        state = ("paused" if self.paused else "playing") if playback.next else playback.verdict
        facts = {"number": playback.commands, "total": playback.total, "speed": f"{self.speed:g}"}
        return self._app.kit.say(f"replay.{state}", **facts)

    def _pause(self) -> float:
        waited = self._playback.next[1].wait if self._playback.next else 0
        return max(_SHORTEST_PAUSE, min((waited or 0) / SECOND, _LONGEST_PAUSE))

    def _play_a_command(self) -> None:
        played = self._playback.commands
        while self._playback.commands == played and (upcoming := self._playback.next):
            if command := upcoming[1].command:
                self._staging.set_for(command)
            self._play_a_step()

    def _play_a_step(self) -> None:
        stage, played = self._app.stage, self._playback.step()
        if self._playback.game is not stage.game:
            stage.session.game = self._playback.game
            renew_scenes(self._app)
        stage.forget()
        stage.show(played.events)
        if played.step.command or played.verdict is not Verdict.SAME:
            self._caption = self._caption_of(played.step)
        if played.step.command:
            self._point_at(played.step.command)

    def _caption_of(self, step: Step) -> str:
        words, say = describe(step), self._app.kit.say
        return say("replay.refused", reason=step.refused, command=words) if step.refused else words

    def _point_at(self, command: AnyCommand) -> None:
        """With no pointer to follow, the selection shows where a command fell."""
        cell = cell_of(command)
        is_there = cell in self._playback.game.world.main_board.pieces
        self._app.board.hand.selected = cell if is_there else None
