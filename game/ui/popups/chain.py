"""A piece's chain, and the generator that it comes from."""

from pygame import FRect

from game.base.units import ceil_div
from game.content.pieces import PieceRow
from game.content.sources import generators_of
from game.core.orders.demand import held, wanted
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row
from game.ui.kit.ornaments import picture_or_silhouette, tag
from game.ui.kit.widgets import Icon, button
from game.ui.pictures import piece_picture, theme_picture
from game.ui.popups.book import BookPopup
from game.ui.popups.book.sections import event_chains, found_pieces
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_MOST_COLUMNS = 6
_SLOT = 84
_GAP = 22
_ROW_HEIGHT = 100
_SOURCE_HEIGHT = 88


class ChainPopup(Popup):
    def __init__(self, stage: Stage, piece: str) -> None:
        super().__init__(stage)
        self.piece = piece
        self._chain = self.game.content.chain_of(piece)
        self._of_events = self._chain[0].chain in event_chains(self.game.content)
        self._rows = ceil_div(len(self._chain), _MOST_COLUMNS)
        self._columns = ceil_div(len(self._chain), self._rows)
        width = max(600, self._columns * (_SLOT + _GAP) + 70)
        self.size = width, self._rows * _ROW_HEIGHT + _SOURCE_HEIGHT + 134

    @property
    def title(self) -> str:
        return self.kit.say(f"chain.{self._chain[0].chain}")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        level = kit.say(
            "info.level", level=self.game.content.pieces[self.piece].level, top=len(self._chain)
        )
        kit.canvas.text(
            f"{kit.say(f'piece.{self.piece}')} · {level}", theme.HEADING, inside.top(34, 10)
        )
        self._draw_source(inside.bottom(_SOURCE_HEIGHT))
        known = {self.piece, *self.stage.ask(found_pieces), *wanted(self.game.world)}
        for start in range(0, len(self._chain), self._columns):
            strip = Cutter(inside.top(_ROW_HEIGHT)).top(_SLOT)
            places = centred_row(strip, self._columns, _SLOT, _GAP)
            for place, row in zip(places, self._chain[start:], strict=False):
                self._draw_link(place, row, row.id in known)

    def _draw_link(self, place: FRect, row: PieceRow, known: bool) -> None:
        kit = self.kit
        well = theme.MARKED_WELL if row.id == self.piece else theme.WELL
        kit.canvas.plate(place, well)
        picture_or_silhouette(kit, piece_picture(row.id), place.center, place.width * 0.9, known)
        name = kit.say(f"piece.{row.id}") if known else kit.say("chain.unknown")
        kit.controls.add(Control(f"link.{row.id}", place, tooltip=name))
        tag(kit, (place.left + 12, place.bottom - 10), str(row.level))
        if row is not self._chain[-1] and row.level % self._columns:
            kit.canvas.icon("icons/arrow", (place.right + _GAP / 2, place.centery), 20)

    def _draw_source(self, rect: FRect) -> None:
        kit, content = self.kit, self.game.content
        makers, stock = generators_of(content, self.piece), self.stage.ask(held)
        owned = [maker for maker in makers if stock[maker]]
        if makers:
            maker = owned[-1] if owned else makers[0]
            key = "chain.made_by" if owned else "chain.needs"
            names = {"name": self.stage.name_of(maker)}
            if not owned and (feeders := content.makers_of(maker)):
                feeder = next((one for one in reversed(feeders) if stock[one]), feeders[0])
                key, names["feeder"] = "chain.needs_converter", self.stage.name_of(feeder)
            picture, source = piece_picture(maker), kit.say(key, **names)
        elif owner := content.liveops.theme_of_piece.get(self.piece):
            picture = theme_picture(content.liveops.themes[owner], "icon")
            source = kit.say("side.from_theme", name=kit.say(f"theme.{owner}"))
        elif self._of_events:
            picture, source = "icons/bunting", kit.say("side.from_sprays")
        else:
            picture, source = "icons/gift", kit.say("chain.from_rewards")
        kit.canvas.plate(rect, theme.WELL)
        inside = Cutter(rect.inflate(-24, -8))
        kit.canvas.icon(picture, inside.left(78, 14).center, 78)
        place = centred(inside.right(64, 10).center, 64)
        label, tooltip = [Icon("icons/book")], kit.say("tip.book")
        button(
            kit, "book", place, label, self._open_book, theme.CREAM, tooltip=tooltip, icon_size=46
        )
        kit.canvas.paragraph(source, theme.LARGE_BODY, inside.rest, "left")

    def _open_book(self) -> None:
        self.close()
        self.stage.scenes.push(BookPopup(self.stage, self.piece))
