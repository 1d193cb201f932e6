"""The titles, each with how it is earned, and the name card with the one that is picked."""

from dataclasses import replace
from functools import cache

from pygame import FRect

from game.content.player import LookKind, LookRow
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, in_rows, inset
from game.ui.meta.screens.wardrobe.doll import draw_doll
from game.ui.meta.screens.wardrobe.rack import Rack, Shelf
from game.ui.meta.screens.wardrobe.signposts import draw_progress, how_to_get, origins
from game.ui.name_card import draw_name_card, draw_title
from game.ui.pictures import look_picture

_COLUMNS = 2
_HOW = replace(theme.ADVICE, size=14)


@cache
def _lettering(colour: str) -> theme.Type:
    return replace(theme.LABEL, size=17, colour=colour)


class TitleRack(Rack):
    name, kinds = "titles", (LookKind.TITLE,)

    def shelves(self) -> list[Shelf]:
        return in_rows(self.looks, _COLUMNS)

    def draw_showcase(self, rect: FRect, foot: FRect) -> None:
        kit, game = self.kit, self.stage.game
        title = game.content.meta.titles[self.fitting.shown(LookKind.TITLE).id]
        draw_doll(self.fitting, rect)
        sash = centred((rect.centerx, rect.bottom - 22), rect.width + 4, 38)
        lift = 16 * (1 - self.fitting.settled(LookKind.TITLE))
        draw_title(kit, sash.move(0, -lift), title, "centre")
        kit.canvas.plate(foot, theme.PANEL)
        level = kit.say("profile.level", level=game.state.story.level)
        draw_name_card(self.stage, inset(foot, 9, 13), level, title)

    def draw_shelf(self, rect: FRect, shelf: Shelf) -> None:
        self.draw_cards(rect, shelf, _COLUMNS, self._draw_title)

    def _draw_title(self, rect: FRect, look: LookRow) -> None:
        kit, stage, owned = self.kit, self.stage, self.fitting.owns(look)
        inside, ways = Cutter(inset(rect, 8, 7).move(0, -2)), origins(stage, look)
        emblem = inside.left(64, 6).center
        kit.canvas.icon(look_picture(look.id), emblem, 70, alpha=1 if owned else 0.75)
        name = Cutter(inside.top(23))
        name.right(20)
        style = _lettering(stage.game.content.meta.titles[look.id].colour)
        kit.canvas.text(stage.name_of(look.id), style, name.rest, "left")
        if ways and ways[0].need and not owned:
            draw_progress(kit, inside.bottom(17), ways[0])
        kit.canvas.paragraph(how_to_get(stage, look), _HOW, inside.rest, "left")
