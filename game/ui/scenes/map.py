"""The map of the chapters, an act to a page."""

from functools import partial
from itertools import groupby, pairwise
from math import sin
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent

from game.core.story.chapters import current_entry, points_left
from game.core.story.route import entries, entries_ahead
from game.core.story.state import Entry
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import button, rays
from game.ui.pictures import map_picture
from game.ui.scene import Place, Scene
from game.ui.scenes.backdrop import backdrop, prepare_backdrop
from game.ui.scenes.story.scenery import emblem
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.scenes.story.visit import VisitPage
from game.ui.scenes.top_bar import draw_top_bar
from game.ui.stage import Stage

_IN_A_ROW = 6
_ON_A_PAGE = 2 * _IN_A_ROW
_ROAD = Vector2(1010, 290)
_MEDALLION = 132
_FOOTSTEP_PITCH = 19


class _Stop(NamedTuple):
    number: int
    entry: Entry
    act: int


class MapPage(Scene):
    music = "hearth"

    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit, world = stage, stage.kit, stage.game.world
        chapters, behind = world.content.story.chapters, entries(world)
        self._reached, self._present = (
            len(behind),
            current_entry(world) if points_left(world) else None,
        )
        stops, act = list[_Stop](), 0
        for number, entry in enumerate([*behind, *entries_ahead(world)], 1):
            # A chapter that the test has moved up stays on the page of its neighbours.
            own = chapters[entry.chapter].act
            act = own if own == act + 1 or not act else act
            stops.append(_Stop(number, entry, act))
        acts = [list(group) for _, group in groupby(stops, lambda stop: stop.act)]
        self._pages = [
            one[n : n + _ON_A_PAGE] for one in acts for n in range(0, len(one), _ON_A_PAGE)
        ]
        here = current_entry(world)
        self.page = next(
            n for n, page in enumerate(self._pages) if any(s.entry == here for s in page)
        )

    def turn_to(self, page: int) -> None:
        self.page = min(page, len(self._pages) - 1)

    def prepare(self) -> None:
        stops = self._pages[self.page]
        prepare_backdrop(self._kit.canvas, map_picture(stops[0].act))
        for stop in stops:
            for picture in emblem(self._stage.game.content, stop.entry).pictures:
                self._kit.canvas.prepare(picture)

    def draw(self) -> None:
        kit, stops = self._kit, self._pages[self.page]
        kit.canvas.cover(backdrop(kit.canvas, map_picture(stops[0].act)))
        spots = self._spots(len(stops))
        for stop, (start, end) in zip(stops[1:], pairwise(spots), strict=True):
            self._draw_road(start, end, stop.number <= self._reached)
        for stop, spot in zip(stops, spots, strict=True):
            self._draw_stop(stop, spot)
        self._draw_heading(stops[0].act)
        draw_top_bar(self._stage)

    def key_down(self, key: InputEvent) -> None:
        if key.key in (pygame.K_ESCAPE, pygame.K_h):
            self._stage.go(Place.HOME)
        elif key.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._turn(1 if key.key == pygame.K_RIGHT else -1)

    def _turn(self, step: int) -> None:
        if 0 <= self.page + step < len(self._pages):
            self.page += step
            self._stage.scenes.fade()
            self._kit.sound.play("page")

    def _spots(self, count: int) -> list[Vector2]:
        """There along the top, and back along the bottom."""
        middle, across = Vector2(self._kit.canvas.bounds.center) + Vector2(0, 60), -(-count // 2)
        spots = []
        for index in range(count):
            row, column = divmod(index, across)
            along = (column / (across - 1) - 0.5) * (-1 if row else 1) if across > 1 else 0
            spots.append(
                middle
                + Vector2(
                    along * _ROAD.x,
                    (row - 0.5) * _ROAD.y + 26 * sin(column * 2.2 + row + self.page),
                )
            )
        return spots

    def _draw_road(self, start: Vector2, end: Vector2, travelled: bool) -> None:
        steps = max(1, round(start.distance_to(end) / _FOOTSTEP_PITCH))
        for step in range(steps):
            rect = centred(start.lerp(end, step / steps), 13 if travelled else 10)
            self._kit.canvas.plate(rect, theme.FOOTSTEP if travelled else theme.FAINT_FOOTSTEP)

    def _draw_stop(self, stop: _Stop, spot: Vector2) -> None:
        kit, canvas, name = self._kit, self._kit.canvas, f"chapter.{stop.entry.chapter}"
        present, reached = stop.entry == self._present, stop.number <= self._reached
        rect = centred(
            spot, _MEDALLION * (1.07 if kit.controls.is_hovered(name) and reached else 1)
        )
        kit.controls.add(
            Control(name, centred(spot, _MEDALLION), partial(self._choose, stop, rect))
        )
        if present:
            rays(kit, spot, 270)
        canvas.plate(
            rect,
            theme.OPEN_MEDALLION
            if present
            else theme.MEDALLION
            if reached
            else theme.SHUT_MEDALLION,
        )
        landmark = emblem(self._stage.game.content, stop.entry)
        draw_thumbnail(canvas, landmark, inset(rect, 10), restored=reached and not present)
        tag(kit, (rect.left + 16, rect.top + 16), str(stop.number), theme.HEADER)
        if present:
            canvas.icon("icons/pin", (rect.centerx, rect.top - 18 + 5 * kit.motion.wave(1)), 58)
        else:
            canvas.icon(
                "icons/tick" if reached else "icons/lock", (rect.right - 16, rect.bottom - 22), 36
            )
        if reached:
            label = centred((spot.x, spot.y + _MEDALLION / 2 + 24), 176, 44)
            canvas.plate(label, theme.PILL)
            canvas.paragraph(kit.say(name), theme.CAPTION, inset(label, 10, 2).move(0, -1))

    def _choose(self, stop: _Stop, rect: FRect) -> None:
        stage, kit = self._stage, self._kit
        if stop.entry == self._present:
            stage.go(Place.STORY)
        elif stop.number <= self._reached:
            kit.sound.play("whoosh")
            stage.scenes.push(VisitPage(stage, stop.entry))
        else:
            kit.sound.play("refuse")
            kit.toasts.show(
                kit.say("map.locked", number=stop.number - 1), "icons/lock", rect.midtop
            )

    def _draw_heading(self, act: int) -> None:
        kit = self._kit
        ribbon = centred((kit.canvas.bounds.centerx, theme.HUD_HEIGHT + 56), 520, 64)
        kit.canvas.plate(ribbon, theme.RIBBON)
        title = kit.say("map.act", number=act, name=kit.say(f"act.{act}"))
        kit.canvas.text(title, theme.TITLE, inset(ribbon, 18, 0).move(0, -3))
        for name, step in (("earlier", -1), ("later", 1)):
            if 0 <= self.page + step < len(self._pages):
                place = centred(
                    (ribbon.centerx + step * (ribbon.width / 2 + 84), ribbon.centery), 140, 52
                )
                label = kit.say("map.page", number=self._pages[self.page + step][0].act)
                button(kit, name, place, label, partial(self._turn, step), theme.CREAM)
                tip = place.centerx + step * (place.width / 2 + 8), place.centery
                kit.canvas.turned_icon("icons/arrow", tip, 44, 90 - 90 * step)
