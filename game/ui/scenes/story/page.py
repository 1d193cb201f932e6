"""The story page."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent
from pygame.typing import Point

from game.base.refusal import Reason
from game.content.story import BuildPointRow, PopupKind
from game.core.economy.events import Cause, GiftQueued
from game.core.event import Event
from game.core.story.building import Build
from game.core.story.chapters import chapter_number, current_chapter, markers
from game.core.story.events import Built
from game.ui.input import CONFIRM_KEYS
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.motion import Tween, overshoot
from game.ui.kit.snowfall import draw_snowfall
from game.ui.kit.widgets import Icon, badge, bar, button, key_hint
from game.ui.pictures import piece_picture
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.not_enough_coins import NotEnoughCoinsPopup
from game.ui.popups.settings import SettingsPopup
from game.ui.scene import Scene
from game.ui.scenes.story.build_show import BuildShow
from game.ui.scenes.story.markers import draw_marker, place_markers
from game.ui.scenes.story.room import Room
from game.ui.stage import Stage

_BOARD_BUTTON = (240, 70)
_PROGRESS_WIDTH = 240


class StoryPage(Scene):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit, self._game = stage, stage.kit, stage.game
        self._room = Room(self._kit.canvas, self._game.content, current_chapter(self._game.world))
        self._show: BuildShow | None = None
        self._gifts_to_fly: list[str] = []
        self._entrances: dict[str, Tween] = {}
        self._warmth = self._room.warmth(self._game.state.story.built)

    @property
    def busy(self) -> bool:
        return self._show is not None

    @property
    def gift_spot(self) -> Point:
        return self._board_button().center

    def show(self, event: Event) -> None:
        if isinstance(event, Built):
            point = self._game.content.points[event.point]
            self._show = BuildShow(self._stage, self._room, point, event.coins)
            self._entrances.clear()
        elif isinstance(event, GiftQueued) and event.cause is Cause.BUILD:
            self._gifts_to_fly.append(event.piece)

    def update(self) -> None:
        if show := self._show:
            show.update()
            if not show.reveal.started:
                return
            self._fly_gifts(show.point)
            self._show = None if show.done else show
        elif not any(due.kind is PopupKind.CHAPTER_END for due in self._game.state.popups):
            self._follow_chapter()
        goal = self._room.warmth(self._game.state.story.built)
        self._warmth = self._kit.motion.approach(self._warmth, goal, 6)

    def draw(self) -> None:
        if self._show:
            self._show.draw()
        else:
            self._kit.canvas.cover(self._room.picture(self._game.state.story.built))
        draw_snowfall(self._kit, (1 - self._warmth) ** 2)
        if not self._show and not self._game.state.popups:
            self._draw_markers()
        self._draw_board_button()
        spare = Cutter(self._stage.hud.draw(self._open_energy, self._open_settings))
        self._draw_progress(spare.right(_PROGRESS_WIDTH))

    def key_down(self, key: InputEvent) -> None:
        on_offer = self._markers()
        choice = 0 if key.key in CONFIRM_KEYS else key.key - pygame.K_1
        if key.key in (pygame.K_ESCAPE, pygame.K_b):
            self._back_to_board()
        elif 0 <= choice < len(on_offer) and not self.busy:
            self._build(on_offer[choice])

    def _markers(self) -> list[BuildPointRow]:
        """From left to right, which is how the number keys count them."""
        return sorted(self._stage.ask(markers), key=lambda point: point.marker_x)

    def _build(self, point: BuildPointRow) -> None:
        refusal = self._stage.run(Build(point.id))
        if refusal and refusal.reason is Reason.NOT_ENOUGH_COINS:
            self._stage.scenes.push(NotEnoughCoinsPopup(self._stage, refusal.lacking))
        elif refusal:
            self._stage.explain(refusal)
        self._kit.controls.clear()

    def _back_to_board(self) -> None:
        self._kit.sound.play("whoosh")
        self._stage.scenes.pop_to_root()

    def _open_energy(self) -> None:
        self._stage.scenes.push(EnergyPopup(self._stage))

    def _open_settings(self) -> None:
        self._stage.scenes.push(SettingsPopup(self._stage))

    def _follow_chapter(self) -> None:
        if (chapter := current_chapter(self._game.world)) is not self._room.chapter:
            self._room = Room(self._kit.canvas, self._game.content, chapter)

    def _fly_gifts(self, point: BuildPointRow) -> None:
        for index, piece in enumerate(self._gifts_to_fly):
            self._kit.effects.fly(
                piece_picture(piece),
                self._room.spot(point),
                self.gift_spot,
                84,
                delay=0.2 + 0.25 * index,
                seconds=0.9,
                on_landing=partial(self._kit.sound.play, "gift"),
            )
        self._gifts_to_fly.clear()

    def _board_button(self) -> FRect:
        rect = FRect((0, 0), _BOARD_BUTTON)
        rect.bottomright = self._stage.hud.rect.right, self._kit.canvas.bounds.bottom - theme.GAP
        return rect

    def _draw_markers(self) -> None:
        area = Cutter(inset(self._kit.canvas.bounds, theme.GAP))
        area.top(theme.HUD_HEIGHT)
        area.bottom(self._board_button().height + theme.GAP)
        points = self._markers()
        spots = [self._room.spot(point) for point in points]
        for point, spot, rect in zip(points, spots, place_markers(spots, area.rest), strict=True):
            if point.id not in self._entrances:
                delay = 0.08 * len(self._entrances)
                self._entrances[point.id] = self._kit.motion.tween(0.3, overshoot, delay)
            entrance = self._entrances[point.id]
            draw_marker(self._stage, point, rect, spot, entrance, partial(self._build, point))
            key_hint(self._kit, (rect.left + 12, rect.top + 12), points.index(point) + 1)

    def _draw_progress(self, rect: FRect) -> None:
        kit, chapter, total = self._kit, self._room.chapter, len(self._room.points)
        kit.canvas.plate(rect.inflate(0, 4).move(0, 2), theme.PILL)
        inside = Cutter(inset(rect, 12, 2))
        number, name = chapter_number(self._game.world, chapter), kit.say(f"chapter.{chapter.id}")
        title = kit.say("story.chapter", number=number, name=name)
        kit.canvas.text(title, theme.CAPTION, inside.top(25))
        bar(kit, inside.top(20), self._warmth, f"{round(self._warmth * total)} / {total}")

    def _draw_board_button(self) -> None:
        kit, place = self._kit, self._board_button()
        label = Icon("icons/board"), kit.say("story.to_board")
        stuck = not self.busy and not self._game.allows(Build())
        button(
            kit,
            "to_board",
            place,
            label,
            self._back_to_board,
            theme.BLUE,
            beckons=stuck,
            icon_size=52,
        )
        if gifts := len(self._game.state.gifts):
            badge(kit, (place.right - 8, place.top + 4), str(gifts))
