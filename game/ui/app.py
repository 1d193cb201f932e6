"""The window and the frame loop."""

import os
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Protocol

import pygame
from pygame import Surface

from game.base.errors import InputError
from game.base.refusal import Refusal
from game.base.units import HOUR
from game.content.locale import Locale
from game.core.event import Event
from game.core.store.purchasing import PurchaseChanged
from game.core.store.state import Step
from game.core.story.chapters import starts_in_story
from game.engine.reconcile import Notice, NoticeKind
from game.liveops.commands import Visit
from game.persistence.analytics.lines import Aid
from game.persistence.folders import UserFolders, shipped
from game.persistence.mailbox import Mailbox
from game.persistence.settings import Settings, save_settings
from game.persistence.store import SaveStore
from game.session import Session, random_seed
from game.ui.events.ahead import prepare_events
from game.ui.events.weather import STORM_MUSIC, is_stormy
from game.ui.guide.overlay import GuideOverlay
from game.ui.input import InputRouter
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.heap import Sweeper
from game.ui.kit.kit import Kit
from game.ui.kit.overlays import draw_pointer_aids
from game.ui.meta.ahead import prepare_rooms
from game.ui.meta.tidings import Tidings
from game.ui.popups.flow import PopupFlow
from game.ui.popups.message import MessagePopup
from game.ui.reminding import Reminding
from game.ui.scene import Place
from game.ui.scenes.home import HomePage
from game.ui.scenes.loading import LoadingPage, needs_loading, prepare_the_rest
from game.ui.scenes.pages import board_page, map_page, story_page
from game.ui.stage import Stage
from game.ui.window import new_window, system_language

if TYPE_CHECKING:
    from game.ui.scenes.board.page import BoardPage

_FRAME_RATE = 60
RESTING_FRAME_RATE = 30
_HIDDEN_FRAME_RATE = 4
_FIRST_FRAMES = 0.2
_SIGNS_OF_LIFE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, pygame.KEYDOWN)


def use_no_devices() -> None:
    """For runs that draw off screen and make no sound. Call it before an App is made."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


class Tools(Protocol):
    """What --dev adds to the window."""

    @property
    def typing_at(self) -> pygame.Rect | None: ...

    def takes(self, event: pygame.Event) -> bool: ...

    def room_for_game(self, window: Surface) -> Surface: ...

    def update(self, seconds: float) -> None: ...

    def draw(self, window: Surface) -> None: ...

    def close(self) -> None: ...


class App:
    def __init__(
        self,
        session: Session,
        say: Locale,
        settings: Settings,
        folders: UserFolders,
        *,
        size: tuple[int, int] | None = None,
        language: str | None = None,
        mute: bool = False,
        new_seed: Callable[[], int] = random_seed,
        canvas_kind: type[Canvas] = Canvas,
    ) -> None:
        self.window = new_window(settings, size)
        say.language = language or settings.language or system_language()
        surface, cache = self.window.get_surface(), folders.cache / "art"
        self.kit = Kit(surface, shipped("assets"), cache, say, settings, canvas_kind)
        self.kit.motion.reduced = settings.reduced_motion
        self._folders, self._new_seed = folders, new_seed
        self.tools: Tools | None = None
        self.sweeper: Sweeper | None = None
        self.reports_bugs = True
        self.frame_ms = 0.0
        """What the last frame took."""
        self.longest_frame = theme.LONGEST_FRAME
        """The most that animation moves on in one frame, in seconds."""
        self._fullscreen = False
        self.stand_in: Surface | None = None
        """Drawn on in place of the window, for measuring."""

        self._start(session)
        self.window.set_icon(self.kit.canvas.master("icons/app", 0))
        if not mute:
            self.kit.sound.switch_on()

    @cached_property
    def board(self) -> "BoardPage":
        """It outlasts a visit to another page, with its selection."""
        return board_page(self.stage)

    @property
    def loading(self) -> bool:
        return isinstance(self.stage.scenes.top, LoadingPage)

    def run(self) -> None:
        clock, seconds = pygame.Clock(), 0.0
        while not self.stage.quitting:
            self.frame(seconds)
            seconds = clock.tick(self.frame_rate) / 1000

    @property
    def frame_rate(self) -> int:
        if not self._input.visible:
            return _HIDDEN_FRAME_RATE
        is_lively = self._input.focused and (self.kit.motion.is_astir or self.stage.scenes.top.busy)
        return _FRAME_RATE if is_lively else RESTING_FRAME_RATE

    def frame(self, seconds: float) -> None:
        if profile := self.stage.next_profile:
            self._change_to(profile)
        started, stage, tools = time.perf_counter(), self.stage, self.tools
        self.kit.motion.advance(min(seconds, self.longest_frame))
        stage.show(stage.session.tick())
        for event in pygame.event.get():
            self.kit.motion.stir()
            if event.type in _SIGNS_OF_LIFE:
                stage.session.analytics.attend()
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F8 and self.reports_bugs:
                self._report_a_bug()
            elif not (tools and tools.takes(event)):
                self._input.route(event)
        self._follow_settings()
        surface = self.stand_in or self.window.get_surface()
        self.kit.canvas.aim_at(tools.room_for_game(surface) if tools else surface)
        if stage.holds_popups:
            stage.session.analytics.aided(Aid.BOT)
        if tools:
            tools.update(seconds)
        self._update()
        stage.session.autosave()
        if self._input.visible:
            self.draw()
        self.frame_ms = (time.perf_counter() - started) * 1000

    def draw(self) -> None:
        """The window as things stand. Nothing moves on."""
        with self._painting():
            self._draw()
        if self.tools:
            self.tools.draw(self.stand_in or self.window.get_surface())
        self.window.flip()

    def close(self) -> None:
        if self.tools:
            self.tools.close()
        self.kit.art.close()
        self.kit.sound.close()
        self.window.destroy()

    def _start(self, session: Session) -> None:
        session.keep_logs(self._folders, in_window=True)
        session.mailbox = Mailbox(self._folders.inbox, session.game.content)
        with suppress(OSError):  # It is made only so that people can find it.
            self._folders.inbox.mkdir(parents=True, exist_ok=True)
        stage = self.stage = Stage(self.kit, session, self._folders)
        vars(self).pop("board", None)
        stage.pages = {
            Place.HOME: partial(HomePage, stage),
            Place.BOARD: lambda: self.board,
            Place.STORY: partial(story_page, stage),
            Place.MAP: partial(map_page, stage),
        }
        self.guide, self._popups = GuideOverlay(stage), PopupFlow(stage)
        self.tidings = Tidings(stage)
        self.reminding = Reminding(stage, self.window)
        self._input = InputRouter(stage, self.window, self.guide)
        self._tell_of_purchases(stage.till.resume())
        self._art_ordered_for: tuple[int, int] | None = None
        first = stage.pages[Place.STORY if starts_in_story(session.game.world) else Place.HOME]()
        if needs_loading(stage, first):
            stage.scenes.push(LoadingPage(stage, first))
        else:
            stage.arrive(first)
            self.kit.motion.after(_FIRST_FRAMES, partial(prepare_the_rest, stage))

    def _report_a_bug(self) -> None:
        from game.ui.bug_report import BugReportPopup  # Late, as few runs need zipfile.

        if not isinstance(self.stage.scenes.top, BugReportPopup):
            self.stage.scenes.push(BugReportPopup(self))

    def _tell_of_purchases(self, events: list[Event]) -> None:
        """Of those that were paid for as the game last stopped."""
        self.stage.session.notices += (
            Notice(NoticeKind.PURCHASE_DELIVERED, str(event.purchase))
            for event in events
            if isinstance(event, PurchaseChanged) and event.step is Step.FULFILLED
        )

    def _change_to(self, profile: str) -> None:
        stage, say = self.stage, self.kit.say
        stage.next_profile = None
        try:
            store = SaveStore(self._folders.saves, profile)
            session = stage.session.hand_over(store, self._new_seed())
        except InputError as error:
            stage.scenes.push(MessagePopup(stage, say("games.failed"), str(error)))
            return
        self.kit.settings.last_profile = profile
        save_settings(self._folders.settings, self.kit.settings)
        pygame.key.stop_text_input()
        self.kit.effects.clear()
        self.kit.motion.cancel_calls()
        self._start(session)

    def _update(self) -> None:
        kit, scenes = self.kit, self.stage.scenes
        if kit.art.collect():
            kit.canvas.forget()
        kit.controls.update()
        kit.effects.update()
        scenes.update()
        self.stage.hud.update(hold_level=scenes.page.busy, secret=scenes.top.secret)
        self._popups.update()
        self.stage.session.analytics.on_screen(type(scenes.top).__name__)
        self._input.update_cursor()
        self._input.update_typing(self.tools.typing_at if self.tools else None)
        self.reminding.update(focused=self._input.focused)
        self._attend_to_events()
        if self.sweeper and not scenes.in_transition:
            self.sweeper.update(kit.motion.now)
        stormy = scenes.page.flow and self.stage.ask(is_stormy)
        kit.sound.hold_music(not self._input.visible)
        kit.sound.keep_playing(STORM_MUSIC if stormy else scenes.page.music)

    def _attend_to_events(self) -> None:
        stage, state = self.stage, self.stage.game.state
        if self.loading:
            return
        if not isinstance(stage.preview(Visit()), Refusal):
            stage.run(Visit())
        if self._art_ordered_for != (outlook := (state.utc // HOUR, state.story.level)):
            if self._art_ordered_for:  # At the start, it waits its turn in prepare_the_rest.
                with self.kit.art.unhurried():
                    prepare_events(stage)
                    prepare_rooms(stage)
            self._art_ordered_for = outlook

    def _painting(self) -> AbstractContextManager[None]:
        canvas = self.kit.canvas
        if self.tools or self.stand_in:  # The window will not hold the last frame as it was left.
            canvas.repainter.forget()
            return nullcontext()
        return canvas.frame()

    def _draw(self) -> None:
        kit = self.kit
        self.stage.scenes.draw()
        kit.effects.draw(kit.canvas)
        if not self.loading:
            self.tidings.draw()
        self.guide.draw()
        if not self.stage.scenes.top.busy:
            draw_pointer_aids(
                kit.canvas,
                kit.controls,
                tooltips=not (kit.toasts.showing or self.stage.guide_is_speaking),
            )
        kit.toasts.draw(kit.canvas)

    def _follow_settings(self) -> None:
        settings = self.kit.settings
        self.kit.motion.reduced = settings.reduced_motion
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        if self.window.title != (title := self.reminding.title):
            self.window.title = title
