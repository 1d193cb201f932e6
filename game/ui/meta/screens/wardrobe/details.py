"""The card of the look that is picked: what it gives, and how to wear it or where to get it."""

from functools import partial

from pygame import FRect

from game.content.player import LookRow
from game.core.player.looks import Wear
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, Scroller, label_row
from game.ui.meta.parts import command_button, perk_in_words
from game.ui.meta.screens.wardrobe.fitting import Fitting
from game.ui.meta.screens.wardrobe.signposts import draw_signpost, how_to_get, origins
from game.ui.pictures import look_picture, perk_picture

_SIGN_PITCH, _SIGN_GAP = 73, 5
_SIGNS_IN_VIEW = 3
_LARGEST_PICTURE = 168


class Details:
    def __init__(self, fitting: Fitting) -> None:
        self._fitting, self._stage, self._kit = fitting, fitting.stage, fitting.stage.kit
        self._scroller = Scroller(self._kit, "origins")

    def draw(self, rect: FRect, look: LookRow) -> None:
        canvas, inside = self._kit.canvas, Cutter(inset(rect, 12, 14).move(0, -2))
        canvas.plate(rect, theme.PANEL)
        canvas.text(self._stage.name_of(look.id), theme.HEADING, inside.top(30))
        canvas.text(self._kind_of(look), theme.SMALL_LABEL, inside.top(20, 6))
        if self._fitting.owns(look):
            self._draw_wearing(inside.bottom(theme.BUTTON_HEIGHT, 8), look)
        else:
            self._draw_origins(inside, look)
        self._draw_worth(inside, look)
        canvas.plate(inside.rest, theme.PORTRAIT_WELL)
        share = min(1, (inside.rest.height - 4) / _LARGEST_PICTURE)
        zoom = share * (0.8 + 0.2 * self._fitting.settled(look.kind))
        canvas.icon(look_picture(look.id), inside.rest.center, _LARGEST_PICTURE, zoom)

    def _kind_of(self, look: LookRow) -> str:
        say, row = self._kit.say, self._stage.game.content.meta.outfits.get(look.id)
        kind = say(f"wardrobe.kind.{look.kind}")
        return f"{kind} · {say(f'wardrobe.set.{row.set}')}" if row else kind

    def _draw_worth(self, inside: Cutter, look: LookRow) -> None:
        kit = self._kit
        if row := self._stage.game.content.meta.outfits.get(look.id):
            line = Cutter(inside.bottom(48, 6))
            kit.canvas.icon(perk_picture(row.perk), line.left(42, 6).center, 42)
            words = perk_in_words(self._stage, row.perk, row.per_mille)
            kit.canvas.paragraph(words, theme.ADVICE, line.rest, "left")
        else:
            kit.canvas.text(kit.say("wardrobe.for_show"), theme.NOTE, inside.bottom(24, 4))

    def _draw_wearing(self, rect: FRect, look: LookRow) -> None:
        kit = self._kit
        if self._fitting.wears(look):
            kit.canvas.plate(rect, theme.GOOD_WELL)
            label_row(kit, (Icon("icons/tick"), kit.say("wardrobe.worn")), theme.HEADING, rect)
        else:
            label, wear = kit.say("wardrobe.wear"), partial(self._fitting.wear, look)
            command_button(
                self._stage, "wear", rect, label, Wear(look.id), on_click=wear, beckons=True
            )

    def _draw_origins(self, inside: Cutter, look: LookRow) -> None:
        kit, ways = self._kit, origins(self._stage, look)
        if not ways:
            kit.canvas.paragraph(how_to_get(self._stage, look), theme.BODY, inside.bottom(54))
            return
        rect = inside.bottom(min(len(ways), _SIGNS_IN_VIEW) * _SIGN_PITCH - _SIGN_GAP, 2)
        kit.canvas.text(kit.say("wardrobe.from"), theme.CAPTION, inside.bottom(22))
        with self._scroller.rows(rect, list(enumerate(ways)), _SIGN_PITCH, _SIGN_GAP) as shown:
            for place, (index, origin) in shown:
                draw_signpost(self._stage, f"origin.{index}", place, origin)
