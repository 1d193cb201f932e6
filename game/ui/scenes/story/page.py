"""The story's page: the room of the present chapter, and the flow of a build."""

from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent
from pygame.typing import Point

from game.content.flows import Flow, PopupKind
from game.content.story import BuildPointRow
from game.core.event import Event
from game.core.story.building import Begin, Build, Finish
from game.core.story.chapters import current_entry, entry_of, starts_in_story
from game.core.story.events import Built
from game.core.story.minigames import minigame_under_way
from game.core.story.state import Entry
from game.core.world import World
from game.ui.events.weather import draw_storm
from game.ui.input import CONFIRM_KEYS
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.snowfall import draw_snowfall
from game.ui.kit.widgets import Icon, badge, button
from game.ui.popups.minigame import MinigamePopup
from game.ui.popups.shortfall import attempt_or_offer
from game.ui.scene import Place, Scene
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.ahead import prepare_next_chapter
from game.ui.scenes.story.build_show import BuildShow
from game.ui.scenes.story.markers import Markers
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.titles import PLAQUE_SIZE, draw_plaque
from game.ui.scenes.top_bar import draw_top_bar, open_settings, square_button
from game.ui.stage import Stage

_BOARD_BUTTON = (240, 70)


def entry_on_show(world: World) -> Entry:
    """A finished chapter stays until the player has been told of the next."""
    lingering = (due for due in world.state.popups if due.kind is PopupKind.NEXT_CHAPTER)
    return next((entry_of(world, due.subject) for due in lingering), current_entry(world))


class StoryPage(Scene):
    flow = Flow.BUILD

    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit, self._game = stage, stage.kit, stage.game
        self._show: BuildShow | None = None
        self._minigame_offered = False
        self._warmth = 0.0
        self._enter(entry_on_show(self._game.world))

    @property
    def busy(self) -> bool:
        return self._show is not None

    @property
    def gift_spot(self) -> Point:
        return self._board_button().center

    def prepare(self) -> None:
        self.room.prepare_as_built(self._game.state.story.built)

    def renewed(self) -> "StoryPage":
        """Under the session's present tables. A minigame that was put aside stays aside."""
        page = StoryPage(self._stage)
        page._minigame_offered = self._minigame_offered
        return page

    def show(self, event: Event) -> None:
        if isinstance(event, Built) and event.point in self.room.objects:
            self._show = BuildShow(self._stage, self.room, event)
            prepare_next_chapter(self._stage)

    def update(self) -> None:
        if show := self._show:
            show.update()
            self._show = None if show.done else show
        elif (entry := self._stage.ask(entry_on_show)) != self.room.entry:
            self._stage.scenes.fade()
            self._enter(entry)
        elif self._is_calm() and self._game.state.story.under_way:
            self._go_on_building()
        if not self._show or self._show.reveal.started:
            goal = self.room.warmth(self._game.state.story.built)
            self._warmth = self._kit.motion.approach(self._warmth, goal, 6)

    def draw(self) -> None:
        if self._show:
            self._show.draw()
        else:
            self._kit.canvas.cover(self.room.picture(self._game.state.story.built))
        draw_storm(self._stage)
        draw_snowfall(self._kit, (1 - self._warmth) ** 2)
        area = Cutter(inset(self._kit.canvas.bounds, theme.GAP))
        area.top(theme.HUD_HEIGHT)
        area.bottom(_BOARD_BUTTON[1] + theme.GAP)
        if self._is_calm():
            self._markers.draw(area.rest)
        else:
            self._markers.hide()
        top = self._stage.scenes.top
        if not isinstance(top, DialogueScene | MinigamePopup):
            self._draw_footer()
        if not isinstance(top, DialogueScene):
            draw_top_bar(self._stage)

    def press(self, at: Vector2) -> None:
        if self._show and self._show.reveal.started:
            self._show = None

    def key_down(self, key: InputEvent) -> None:
        choice = self._first_affordable() if key.key in CONFIRM_KEYS else key.key - pygame.K_1
        if key.key == pygame.K_ESCAPE and starts_in_story(self._game.world):
            open_settings(self._stage)  # One press too many must not leave the opening.
        elif key.key in (pygame.K_ESCAPE, pygame.K_b):
            self._stage.go(Place.BOARD)
        elif key.key == pygame.K_h:
            self._stage.go(Place.HOME)
        elif self._is_calm() and 0 <= choice < len(on_offer := self._markers.on_offer()):
            self._choose(on_offer[choice])

    def _first_affordable(self) -> int:
        points = enumerate(self._markers.on_offer())
        return next((index for index, point in points if self._game.allows(Begin(point.id))), 0)

    def _enter(self, entry: Entry) -> None:
        self.room = Room(self._kit.canvas, self._game.content, entry)
        self._markers = Markers(self._stage, self.room, self._choose)
        self._warmth = self.room.warmth(self._game.state.story.built)

    def _is_calm(self) -> bool:
        """With nothing on show or about to be."""
        at_present = self.room.entry == self._stage.ask(current_entry)
        on_top = self._stage.scenes.top is self
        return at_present and on_top and not self._show and not self._game.state.popups

    def _choose(self, point: BuildPointRow) -> None:
        self._minigame_offered = False
        resuming = self._game.state.story.under_way == point.id and self._game.allows(
            Begin(point.id)
        )
        if not resuming:
            attempt_or_offer(self._stage, Begin(point.id))
        self._kit.controls.clear()

    def _go_on_building(self) -> None:
        """The step after the dialogue. It picks up a build that a quit broke off, too."""
        if minigame := minigame_under_way(self._game.world):
            if not self._minigame_offered:
                self._minigame_offered = True
                self._stage.scenes.push(MinigamePopup(self._stage, minigame))
        elif not self._stage.scenes.in_transition and self._game.allows(Finish()):
            self._stage.run(Finish())

    def _board_button(self) -> FRect:
        rect = FRect((0, 0), _BOARD_BUTTON)
        rect.bottomright = self._stage.hud.rect.right, self._kit.canvas.bounds.bottom - theme.GAP
        return rect

    def _draw_footer(self) -> None:
        stage, kit, place = self._stage, self._kit, self._board_button()
        left = Cutter(FRect(stage.hud.rect.left, place.top, place.left, place.height))
        square_button(stage, "map", left.left(place.height, 8), Place.MAP)
        draw_plaque(stage, left.left(PLAQUE_SIZE[0]), self.room.entry.chapter, self._warmth)
        label = Icon("icons/board"), kit.say("story.to_board")
        stuck = not self.busy and not self._game.allows(Build())
        leave = partial(stage.go, Place.BOARD)
        button(kit, "to_board", place, label, leave, theme.BLUE, beckons=stuck, icon_size=52)
        if gifts := len(self._game.state.gifts):
            badge(kit, (place.right - 8, place.top + 4), str(gifts))
