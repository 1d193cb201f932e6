"""The panel about the selected piece."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.grid import Cell
from game.base.units import SECOND
from game.content.board import Cover
from game.core.activities.pieces import open_album
from game.core.board.skipping import wait_of
from game.core.board.state import Piece
from game.core.production.events import LUCKY_STAGES
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import countdown, percent
from game.ui.kit.layout import Cutter, centred_row, inset
from game.ui.kit.ornaments import picture_or_silhouette
from game.ui.kit.theme import Plate
from game.ui.kit.widgets import bar, icon_button, slot
from game.ui.pictures import piece_picture, snow_picture
from game.ui.popups.book.yields import chances_of
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.info_buttons import draw_advert_button, draw_buttons
from game.ui.scenes.board.marks import draw_prize
from game.ui.stage import Stage

_PICTURE = 88
_BUTTON_HEIGHT = 52
_MOST_IN_A_ROW = 5


class InfoPanel:
    def __init__(self, stage: Stage, actions: BoardActions, open_book: Callable[[], None]) -> None:
        self._stage, self._kit, self._game, self._actions = stage, stage.kit, stage.game, actions
        self._canvas, self._say, self._content = stage.kit.canvas, stage.kit.say, stage.game.content
        self._open_book = open_book

    def draw(self, rect: FRect) -> None:
        hand = self._actions.hand
        cell = hand.lifted or hand.selected or ""
        piece = self._actions.board.pieces.get(cell)
        if piece is None:
            return
        if piece.is_hidden:
            rect = Cutter(rect).top(_PICTURE + 32)
        self._canvas.plate(rect, theme.PANEL)
        inside = Cutter(inset(rect, 13).move(0, -2))
        if piece.is_hidden:
            self._draw_cover(inside, cell, piece.cover)
            return
        self._draw_heading(Cutter(inside.top(_PICTURE, 8)), cell, piece)
        draw_buttons(self._stage, self._actions, inside.bottom(_BUTTON_HEIGHT, 8), cell)
        self._draw_facts(inside, piece)

    def _draw_facts(self, inside: Cutter, piece: Piece) -> None:
        self._canvas.plate(inside.rest, theme.WELL)
        self._draw_prospects(Cutter(inset(inside.rest, 8, 4)), piece)

    def _draw_cover(self, inside: Cutter, cell: Cell, cover: Cover) -> None:
        centre = inside.left(_PICTURE, 12).center
        if cover is Cover.REWARD:
            draw_prize(self._stage, cell, centre, _PICTURE)
        else:
            self._canvas.icon(snow_picture(self._content.snow_at(cell)), centre, _PICTURE)
        self._canvas.text(self._say(f"info.{cover}"), theme.HEADING, inside.top(28), "left")
        self._canvas.paragraph(self._say(f"info.{cover}.how"), theme.BODY, inside.rest, "left")

    def _draw_heading(self, strip: Cutter, cell: Cell, piece: Piece) -> None:
        kit, say, gauge = self._kit, self._say, self._gauge(piece)
        well = strip.left(_PICTURE, 12)
        slot(
            kit, well, piece_picture(piece.id), theme.COLD_TILE if piece.is_covered else theme.WELL
        )
        show_chain = self._actions.show_selected_chain
        corner = well.right - 8, well.bottom - 10
        icon_button(kit, "chain", corner, 32, "icons/info", show_chain, say("tip.chain"))
        strip.top(0 if gauge else 16)
        self._canvas.text(self._stage.name_of(piece.id), theme.HEADING, strip.top(32), "left")
        row, top = self._content.pieces[piece.id], len(self._content.chain_of(piece.id))
        level = (
            say("info.level", level=row.level, top=top) if top > 1 else say(f"chain.{row.chain}")
        )
        self._canvas.text(level, theme.NOTE, strip.top(24, 4), "left")
        if gauge:
            line = Cutter(strip.top(26))
            draw_advert_button(self._stage, line, cell, piece)
            place = line.rest
            bar(kit, place, *gauge)
            if piece.charge and self._content.generators[piece.id].storage:
                tooltip = say("tip.storage", count=piece.charge.storage)
                kit.controls.add(Control("charge", place, tooltip=tooltip))

    def _gauge(self, piece: Piece) -> tuple[float, str, Plate] | None:
        """The share, words and colour of the bar under its name."""
        say, content = self._say, self._content
        if piece.is_covered:
            return None
        if piece.bursts_at is not None:
            left = piece.bursts_at - self._game.state.now
            share = left / (content.tables.merging.bubble_s * SECOND)
            return share, say("info.bursts_in", time=countdown(left)), theme.GOLD_FILL
        if wait := wait_of(self._game.world, piece):
            key = "info.ready_in"
            if piece.chest:
                key = "info.locked" if piece.chest.opens_at is None else "info.opens_in"
            share = 1 - wait.remaining / max(1, wait.length)
            return share, say(key, time=countdown(wait.remaining)), theme.BLUE_FILL
        if piece.charge:
            left, full = piece.charge.taps, content.generators[piece.id].taps
        elif piece.chest and piece.id in content.chests:
            full = content.chests[piece.id].taps
            left = full - piece.chest.taken
        else:
            return None
        return left / full, say("info.taps", count=left), theme.GREEN_FILL

    def _draw_prospects(self, inside: Cutter, piece: Piece) -> None:
        """What the piece makes, holds, does or merges into."""
        content = self._content
        if piece.charge:
            self._draw_odds(inside, piece)
        elif chest := content.chests.get(piece.id):
            self._draw_contents(inside, "info.holds", [*chest.fixed, *chest.pool])
        elif choice := content.choice_chests.get(piece.id):
            drawn = piece.chest.choices if piece.chest else []
            self._draw_contents(inside, "info.pick", drawn or list(choice.pool))
        elif tool := content.tools.get(piece.id):
            self._draw_remark(inside, "icons/info", f"tool.{tool.effect}")
        elif pack := content.card_packs.get(piece.id):
            idle = "info.pack" if pack.energy else "info.pack_kept"
            key = "side.pack" if self._stage.ask(open_album) else idle
            self._draw_remark(inside, "icons/cards", key)
        elif piece.id in content.liveops.exports:
            self._draw_remark(inside, "icons/gift", "side.export")
        elif higher := content.merges_into.get(piece.id):
            self._draw_merge(inside, piece.id, higher)
        else:
            self._draw_remark(inside, "icons/crown", "info.top")

    def _draw_remark(self, inside: Cutter, icon: str, key: str) -> None:
        self._canvas.icon(icon, inside.left(60, 8).center, 52)
        self._canvas.paragraph(self._say(key), theme.BODY, inside.rest, "left")

    def _draw_merge(self, inside: Cutter, piece: str, higher: str) -> None:
        key = "info.fragment" if self._content.is_generator_part(piece) else "info.merges"
        self._canvas.text(self._say(key), theme.SMALL_LABEL, inside.top(24))
        first, second, arrow, result = centred_row(inside.rest, 4, 62, 0)
        for place in (first, second):
            self._canvas.icon(piece_picture(piece), place.center, 58)
        self._canvas.icon("icons/arrow", arrow.center, 34)
        known = higher in self._game.state.discovered
        name = self._stage.name_of(higher) if known else self._say("chain.unknown")
        show_chain = partial(self._actions.show_chain, higher) if known else None
        self._kit.controls.add(Control(f"link.{higher}", result, show_chain, name))
        picture_or_silhouette(self._kit, piece_picture(higher), result.center, 62, known)

    def _draw_odds(self, inside: Cutter, piece: Piece) -> None:
        drops = self._stage.next_tap(piece).drops
        common = chances_of(drop for drop in drops if drop.stage not in LUCKY_STAGES)
        columns = [(piece_picture(chance.piece), chance.odds) for chance in common]
        if luck := sum(drop.odds for drop in drops if drop.stage in LUCKY_STAGES):
            columns = [*columns[:_MOST_IN_A_ROW], ("icons/clover", percent(luck))]
        self._draw_book_link(inside, f"info.makes.{self._content.generators[piece.id].kind}")
        places = centred_row(inside.rest, len(columns), 62, 0)
        for place, (picture, odds) in zip(map(Cutter, places), columns, strict=True):
            self._canvas.text(odds, theme.SMALL_CAPTION, place.bottom(18))
            self._canvas.icon(picture, place.rest.center, min(place.rest.size))

    def _draw_contents(self, inside: Cutter, key: str, pieces: list[str]) -> None:
        self._draw_book_link(inside, key)
        kinds = list(dict.fromkeys(pieces))
        places = centred_row(inside.rest, min(len(kinds), _MOST_IN_A_ROW), 62, 0)
        if len(kinds) > len(places):
            more = places.pop()
            self._canvas.text(f"+{len(kinds) - len(places)}", theme.HEADING, more)
        for place, piece in zip(places, kinds, strict=False):
            self._canvas.icon(piece_picture(piece), place.center, min(place.size))

    def _draw_book_link(self, inside: Cutter, key: str) -> None:
        """The whole well opens the book, which has room for every line of the odds."""
        self._kit.controls.add(
            Control("odds", FRect(inside.rest), self._open_book, self._say("tip.odds"))
        )
        strip = inside.top(24)
        self._canvas.text(self._say(key), theme.SMALL_LABEL, inset(strip, 24, 0))
        self._canvas.icon("icons/book", (strip.right - 10, strip.centery + 1), 24)
