"""The titles, each with how it is earned, and the name card with the one that is picked."""

from dataclasses import replace
from functools import cache

from pygame import FRect

from game.content.player import LookKind, LookRow
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import bar, rays
from game.ui.meta.screens.wardrobe.rack import ALCOVE, Rack, Shelf, in_rows
from game.ui.meta.screens.wardrobe.signposts import how_to_get, origins
from game.ui.name_card import draw_name_card, draw_title
from game.ui.pictures import look_picture

_COLUMNS = 2
_HOW = replace(theme.NOTE, size=14)


@cache
def _lettering(colour: str) -> theme.Type:
    return replace(theme.LABEL, size=17, colour=colour)


class TitleRack(Rack):
    name, kinds = "titles", (LookKind.TITLE,)

    def shelves(self) -> list[Shelf]:
        return in_rows(self.looks, _COLUMNS)

    def draw_showcase(self, rect: FRect) -> None:
        kit, game, inside = self.kit, self.stage.game, Cutter(rect)
        look, card = self.fitting.shown(LookKind.TITLE), inside.bottom(100, 14)
        title, alcove = game.content.meta.titles[look.id], inside.rest
        kit.canvas.picture(ALCOVE, alcove)
        centre = alcove.centerx, alcove.centery - 26 + 4 * kit.motion.wave(2.6)
        rays(kit, centre, 230)
        zoom = 0.6 + 0.4 * self.fitting.settled(look.kind)
        kit.canvas.icon(look_picture(look.id), centre, theme.HERO_ICON, zoom)
        draw_title(
            kit, FRect(alcove.x + 8, alcove.bottom - 122, alcove.width - 16, 36), title, "centre"
        )
        kit.canvas.plate(card, theme.PANEL)
        level = kit.say("profile.level", level=game.state.story.level)
        draw_name_card(self.stage, inset(card, 7, 12), level, title)

    def draw_shelf(self, rect: FRect, shelf: Shelf) -> None:
        self.draw_cards(rect, shelf, _COLUMNS, self._draw_title)

    def _draw_title(self, rect: FRect, look: LookRow) -> None:
        kit, stage, owned = self.kit, self.stage, self.fitting.owns(look)
        inside, ways = Cutter(inset(rect, 8, 8).move(0, -2)), origins(stage, look)
        emblem = inside.left(64, 6).center
        kit.canvas.icon(look_picture(look.id), emblem, 70, alpha=1 if owned else 0.6)
        name = Cutter(inside.top(26))
        name.right(14)
        style = _lettering(stage.game.content.meta.titles[look.id].colour)
        kit.canvas.text(stage.name_of(look.id), style, name.rest, "left")
        if ways and ways[0].need and not owned:
            bar(kit, inside.bottom(14), ways[0].have / ways[0].need, fill=theme.GOLD_FILL)
        kit.canvas.paragraph(how_to_get(stage, look), _HOW, inside.rest, "left")
