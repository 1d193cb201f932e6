"""The panel about the selected piece, with the buttons that act on it."""

from functools import partial

from pygame import FRect

from game.base.grid import Cell
from game.base.refusal import Refusal
from game.content.board import Cover
from game.core.board.recharging import cooldown, skip_price
from game.core.board.selling import Sell
from game.core.board.state import Charge, Piece
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, centred_row, inset, split
from game.ui.kit.widgets import Icon, Label, bar, button, icon_button, slot
from game.ui.pictures import item_picture, piece_picture, snow_picture
from game.ui.scenes.board.actions import BoardActions
from game.ui.stage import Stage

_PICTURE = 92


class InfoPanel:
    def __init__(self, stage: Stage, actions: BoardActions) -> None:
        self._stage, self._kit, self._game, self._actions = stage, stage.kit, stage.game, actions
        self._canvas, self._say, self._content = stage.kit.canvas, stage.kit.say, stage.game.content

    def draw(self, rect: FRect) -> None:
        hand = self._actions.hand
        cell = hand.lifted or hand.selected or ""
        piece = self._actions.board.pieces.get(cell)
        if piece is None:
            return
        if piece.cover is Cover.FULL:
            rect = Cutter(rect).top(_PICTURE + 36)
        self._canvas.plate(rect, theme.PANEL)
        inside = Cutter(inset(rect, 14).move(0, -2))
        if piece.cover is Cover.FULL:
            self._draw_snow(inside, cell)
        else:
            self._draw_piece(inside, cell, piece)

    def _draw_snow(self, inside: Cutter, cell: Cell) -> None:
        picture = snow_picture(self._content.snow_at(cell))
        self._canvas.icon(picture, inside.left(_PICTURE, 12).center, _PICTURE)
        self._canvas.text(self._say("info.snow"), theme.HEADING, inside.top(28), "left")
        self._canvas.paragraph(self._say("info.snow.how"), theme.BODY, inside.rest, "left")

    def _draw_piece(self, inside: Cutter, cell: Cell, piece: Piece) -> None:
        self._draw_heading(Cutter(inside.top(_PICTURE, 8)), piece)
        buttons = inside.bottom(theme.BUTTON_HEIGHT, 8)
        if not piece.is_free:
            self._canvas.paragraph(self._say("info.frozen"), theme.BODY, buttons)
        elif piece.id in self._content.resources:
            self._draw_collect(buttons, cell, piece)
        elif piece.charge:
            produce, sell = split(buttons, 2, 8)
            self._draw_produce(produce, cell, piece, piece.charge)
            self._draw_sell(sell, cell)
        else:
            self._draw_sell(inset(buttons, 50, 0), cell)
        self._draw_prospects(Cutter(inside.rest), piece)

    def _draw_heading(self, strip: Cutter, piece: Piece) -> None:
        kit, say = self._kit, self._say
        well = strip.left(_PICTURE, 12)
        slot(kit, well, piece_picture(piece.id), theme.WELL if piece.is_free else theme.COLD_TILE)
        show_chain = self._actions.show_selected_chain
        corner = well.right - 8, well.bottom - 10
        icon_button(kit, "chain", corner, 32, "icons/info", show_chain, say("tip.chain"))
        if not piece.charge or not piece.is_free:
            strip.top(16)
        self._canvas.text(say(f"piece.{piece.id}"), theme.HEADING, strip.top(32), "left")
        level, top = self._content.pieces[piece.id].level, len(self._content.chain_of(piece.id))
        self._canvas.text(
            say("info.level", level=level, top=top), theme.NOTE, strip.top(24, 6), "left"
        )
        if piece.charge and piece.is_free:
            self._draw_charge(strip.top(26), piece, piece.charge)

    def _draw_charge(self, rect: FRect, piece: Piece, charge: Charge) -> None:
        generator = self._content.generators[piece.id]
        if charge.ready_at is None:
            share, fill = charge.taps / generator.taps, theme.GREEN_FILL
            text = self._say("info.taps", count=charge.taps)
        else:
            wait, fill = charge.ready_at - self._game.state.now, theme.BLUE_FILL
            share = 1 - wait / max(1, cooldown(generator, charge).length)
            text = self._say("info.ready_in", time=countdown(wait))
        bar(self._kit, rect, share, text, fill)
        tooltip = self._say("tip.storage", count=charge.storage)
        self._kit.controls.add(Control("charge", rect, tooltip=tooltip))

    def _draw_prospects(self, inside: Cutter, piece: Piece) -> None:
        """What the piece makes, or what it merges into."""
        self._canvas.plate(inside.rest, theme.WELL)
        inside = Cutter(inset(inside.rest, 8, 6))
        higher = self._content.merges_into.get(piece.id)
        if generator := self._content.generators.get(piece.id):
            self._canvas.text(self._say("info.makes"), theme.SMALL_LABEL, inside.top(24))
            drops = generator.odds.outcomes
            for place, drop in zip(centred_row(inside.rest, len(drops), 66, 2), drops, strict=True):
                self._draw_link(place, drop, known=True)
        elif higher:
            is_part = self._content.is_generator_part(piece.id)
            key = "info.fragment" if is_part else "info.merges"
            self._canvas.text(self._say(key), theme.SMALL_LABEL, inside.top(24))
            first, second, arrow, result = centred_row(inside.rest, 4, 62, 0)
            for place in (first, second):
                self._canvas.icon(piece_picture(piece.id), place.center, 58)
            self._canvas.icon("icons/arrow", arrow.center, 34)
            self._draw_link(result, higher, known=higher in self._game.state.discovered)
        else:
            self._canvas.icon("icons/crown", inside.left(64, 8).center, 56)
            self._canvas.paragraph(self._say("info.top"), theme.BODY, inside.rest, "left")

    def _draw_link(self, place: FRect, piece: str, *, known: bool) -> None:
        tooltip = self._say(f"piece.{piece}" if known else "chain.unknown")
        show_chain = partial(self._actions.show_chain, piece)
        self._kit.controls.add(
            Control(f"link.{piece}", place, show_chain if known else None, tooltip)
        )
        picture = piece_picture(piece) if known else "icons/question"
        self._canvas.icon(picture, place.center, min(place.size))

    def _draw_collect(self, rect: FRect, cell: Cell, piece: Piece) -> None:
        resource = self._content.resources[piece.id]
        label: Label = [
            self._say("collect"),
            Icon(item_picture(resource.currency)),
            str(resource.amount),
        ]
        button(self._kit, "collect", inset(rect, 40, 0), label, partial(self._actions.tap, cell))

    def _draw_produce(self, rect: FRect, cell: Cell, piece: Piece, charge: Charge) -> None:
        generator = self._content.generators[piece.id]
        if charge.ready_at is None:
            label = (self._say("produce"), Icon("icons/energy"), str(generator.energy))
            button(
                self._kit, "produce", rect, label, partial(self._actions.tap, cell), repeats=True
            )
        else:
            gems = skip_price(generator, charge, charge.ready_at - self._game.state.now)
            label = (self._say("skip"), Icon("icons/gem"), str(gems))
            button(self._kit, "skip", rect, label, partial(self._actions.skip, cell), theme.PURPLE)

    def _draw_sell(self, rect: FRect, cell: Cell) -> None:
        plan = self._game.check(Sell(cell, self._actions.board.id))
        coins = self._content.pieces[self._actions.board.pieces[cell].id].sell_price
        refused = isinstance(plan, Refusal)
        button(
            self._kit,
            "sell",
            rect,
            self._actions.sell_label(coins),
            partial(self._actions.sell, cell),
            theme.GREY if refused else theme.ORANGE,
            tooltip=self._stage.reason(plan) if isinstance(plan, Refusal) else "",
        )
