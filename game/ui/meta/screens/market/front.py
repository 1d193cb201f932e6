"""The page that the market opens on: a large card for each stall that stands in front."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, badge, button, rays
from game.ui.meta.screens.market.booth import Booth, Poster
from game.ui.meta.screens.market.cards import draw_gauge, draw_stand
from game.ui.meta.screens.market.shelf import Shelf
from game.ui.stage import Stage

_IN_A_ROW, _CARD_WIDTH = 5, 290
_PICTURE = 136


class Front:
    def __init__(self, stage: Stage, turn_to: Callable[[str], None]) -> None:
        self._stage, self._kit, self._turn_to = stage, stage.kit, turn_to
        self.shelf = Shelf(stage.kit, _IN_A_ROW, _CARD_WIDTH)

    def draw(self, rect: FRect, booths: list[Booth]) -> None:
        self.shelf.draw(rect, list(enumerate(booths)), self._draw_card)

    def _draw_card(self, rect: FRect, stand: tuple[int, Booth]) -> None:
        kit, (index, booth) = self._kit, stand
        name, poster, gift = f"stall.{booth.stall}", booth.poster(), booth.gift
        visit = partial(self._turn_to, booth.stall)
        kit.controls.add(Control(name, rect, visit))
        is_hovered = kit.controls.is_hovered(name)
        plate = theme.READY_CARD if gift else theme.OWN_CARD if is_hovered else theme.CARD
        inside = draw_stand(kit, rect, plate, index)
        till, holds, line = inside.bottom(46, 4), inside.bottom(46), inside.bottom(22)
        kit.canvas.text(booth.name, theme.HEADING, inside.top(28))
        self._draw_picture(inside.rest, booth, poster, 1.08 if is_hovered else 1)
        kit.canvas.text(poster.line, theme.ADVICE, line)
        if poster.gauge:
            draw_gauge(kit, inset(holds, 6, 9), poster.gauge)
        else:
            draw_chips(self._stage, f"holds.{booth.stall}", holds, poster.rewards)
        if gift:
            booth.draw_claim(f"claim.{booth.stall}", till, gift)
            badge(kit, rect.move(-6, 6).topright, "!")
        elif not booth.draw_price(till, verb=poster.verb):
            button(kit, f"look.{booth.stall}", till, kit.say("event.look"), visit, theme.BLUE)

    def _draw_picture(self, rect: FRect, booth: Booth, poster: Poster, zoom: float) -> None:
        kit, centre = self._kit, Vector2(rect.center)
        size = min(_PICTURE, rect.height + 4)
        if not poster.is_resting:
            with kit.canvas.clipped(rect.inflate(10, 20)):
                rays(kit, centre, 170)
        if poster.mascot:
            size = min(size, rect.width * 0.68)
            kit.canvas.icon(booth.picture, centre + Vector2(size * 0.34, 8), size * 0.8, zoom)
            centre.x -= size / 4
        tint = theme.RESTING if poster.is_resting else None
        kit.canvas.icon(poster.mascot or booth.picture, centre, size, zoom, tint=tint)
        if poster.until is not None:
            wait = Icon("icons/clock"), self._stage.time_until(poster.until)
            tag(kit, (rect.centerx, rect.bottom - 9), wait, theme.TIP)
