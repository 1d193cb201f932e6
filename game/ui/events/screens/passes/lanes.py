"""The lanes of a pass, and the tiers on sale."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent
from pygame.math import clamp

from game.content.liveops.passes import PassStageRow
from game.core.activities.state import Status
from game.liveops.lanes import Lanes
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes import look
from game.ui.events.screens.passes.berths import Berths
from game.ui.events.screens.passes.heads import draw_head, livery_for
from game.ui.events.screens.passes.milestones import draw_milestone, draw_stretch
from game.ui.events.screens.passes.reel import ARROW, Reel
from game.ui.events.screens.passes.sheet import Sheet, sheet_of
from game.ui.events.screens.passes.tiers import TiersPopup
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, stack
from game.ui.kit.widgets import Icon, label_row

_HEAD_WIDTH = 180
_BACK_WIDTH = ARROW + 4
_ENDLESS_WIDTH = 250
_MARGIN = 8
_GAP = 4
_TALLEST_CARD = 190
_KEY_STEPS = {
    pygame.K_LEFT: -1,
    pygame.K_RIGHT: 1,
    pygame.K_PAGEUP: -5,
    pygame.K_PAGEDOWN: 5,
}


class LanesPanel:
    def __init__(self, screen: EventScreen[Any]) -> None:
        self._screen, self._stage, self._kit = screen, screen.stage, screen.kit
        self._reel = Reel(self._kit, "pass.track")
        self._place: int | None = None

    def key_down(self, key: InputEvent) -> None:
        """For the screen to pass on, so that the arrow keys need no focus."""
        self._reel.step(_KEY_STEPS.get(key.key, 0))

    def draw(self, rect: FRect, lanes: Lanes) -> None:
        sheet = sheet_of(self._stage, self._screen.live, lanes)
        if not sheet.lanes:
            return
        inside, by_finds = Cutter(rect), any(row.piece for row in lanes.rows)
        rail = Cutter(inside.top(min(84 if by_finds else 56, rect.height * 0.28), _GAP))
        self._kit.canvas.plate(rail.rest, look.RAIL)
        head = Cutter(rail.left(_HEAD_WIDTH))
        head.right(_BACK_WIDTH if self._reel.can_go_back else 0)
        self._draw_standing(head.rest, lanes)
        lines = stack(inside.rest, len(sheet.lanes), _GAP)
        self._draw_bands(dict(zip(sheet.lanes, lines, strict=True)), lanes, sheet)
        window = FRect(rail.rest.topleft, (rail.rest.width - 3, rect.height))
        self._draw_track(window, rail.rest, lines, lanes, sheet)

    def _offer_tiers(self, lanes: Lanes) -> None:
        if self._screen.live.run.status is Status.RUNNING and lanes.on_sale():
            self._stage.scenes.push(TiersPopup(self._screen, lanes))

    def _draw_standing(self, rect: FRect, lanes: Lanes) -> None:
        kit, (have, need) = self._kit, lanes.completion
        lines = stack(inset(rect, 6, 4), 2, 0, 30)
        if any(row.piece for row in lanes.rows):
            kit.canvas.text(kit.say("pass.finds"), theme.ON_BADGE, lines[0])
            kit.canvas.text(f"{have} / {need}", theme.ON_PICTURE, lines[1])
        else:
            kit.canvas.text(
                kit.say("pass.stage", number=have, total=need), theme.ON_BADGE, lines[0]
            )
            label = Icon(self._screen.style.token), str(lanes.progress.points)
            label_row(kit, label, theme.ON_PICTURE, lines[1], 26)

    def _draw_bands(self, lines: dict[int, FRect], lanes: Lanes, sheet: Sheet) -> None:
        for band in sheet.bands:
            whole = lines[band.lanes[0]].union(lines[band.lanes[-1]])
            self._kit.canvas.plate(whole, livery_for(band).band)
            head = Cutter(whole).left(_HEAD_WIDTH)
            draw_head(self._stage, head, band, partial(self._offer_tiers, lanes))

    def _draw_track(
        self, window: FRect, rail: FRect, lines: list[FRect], lanes: Lanes, sheet: Sheet
    ) -> None:
        tail, rows = _ENDLESS_WIDTH if lanes.endless else 0, lanes.rows
        filling = (window.width - tail - 2 * _MARGIN) / max(1, len(rows))
        pitch = max(clamp(lines[0].height + 10, 90, 128), filling)
        berths = Berths(self._screen, self._reel, partial(self._offer_tiers, lanes))
        self._follow_player(lanes, pitch, window.width)
        with self._reel.view(window, len(rows) * pitch + tail + 2 * _MARGIN) as start:
            first = FRect(start + _MARGIN, rail.y, pitch, rail.height)
            places = [(row, first.move(index * pitch, 0)) for index, row in enumerate(rows)]
            near = window.inflate(pitch, 0)
            shown = [(row, place) for row, place in places if place.colliderect(near)]
            for row, place in shown:
                if row is not rows[0]:
                    draw_stretch(self._kit, place, lanes, row)
            for row, place in shown:
                self._draw_stage(berths, place, lines, lanes, sheet, row)
            end = FRect(first.x + len(rows) * pitch + 4, window.y + 3, tail - 4, window.height - 8)
            if lanes.endless and end.colliderect(window):
                berths.draw_endless(end, lanes, lanes.endless, sheet.column(lanes.endless))
        behind = [row for row, place in places if place.centerx < window.left]
        beyond = [row for row, place in places if place.centerx > window.right]
        # The way back stands in the rail's head, clear of the first stage in sight.
        ends = rail.union(rail.move(-_BACK_WIDTH, 0))
        self._reel.draw_arrows(ends, (sheet.count_due(behind), sheet.count_due(beyond)))

    def _draw_stage(
        self,
        berths: Berths,
        place: FRect,
        lines: list[FRect],
        lanes: Lanes,
        sheet: Sheet,
        row: PassStageRow,
    ) -> None:
        if row is lanes.next:
            column = FRect(place.x, lines[0].top, place.width, lines[-1].bottom - lines[0].top)
            self._kit.canvas.plate(inset(column, 1, 0), look.HERE)
        draw_milestone(self._stage, self._screen.style, place, lanes, row)
        liveries = [livery_for(band) for band in sheet.bands for _ in band.lanes]
        for line, berth, livery in zip(lines, sheet.column(row), liveries, strict=True):
            height = min(line.height * 0.86, _TALLEST_CARD)
            card = centred((place.centerx, line.centery), min(place.width - 16, 120), height)
            berths.draw(card, berth, livery)

    def _follow_player(self, lanes: Lanes, pitch: float, width: float) -> None:
        """As the panel opens, and whenever the next stage becomes another."""
        place = lanes.rows.index(lanes.next) if lanes.next in lanes.rows else len(lanes.rows)
        if place != self._place:
            behind = int(width * 0.6 / pitch)
            self._reel.slide_to((place - behind) * pitch, at_once=self._place is None)
            self._place = place
