"""Currencies, supplies, pets and looks, and any piece as a gift or straight onto the board."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.content.economy import Currency
from game.content.pieces import PieceRow
from game.ui.dev import look
from game.ui.dev.desk import Desk
from game.ui.dev.form import Form, text_or
from game.ui.dev.sheet import Chip, Line, Picture, Words, heading
from game.ui.dev.tabs.belongings import Belongings
from game.ui.dev.tabs.tab import Tab, matches, row
from game.ui.kit.layout import Cutter, split
from game.ui.pictures import piece_picture

_AMOUNTS = (100, 1000, 10_000)
_KINDS = ("pieces", "supplies", "pets", "looks")


class GiveTab(Tab):
    name = "give"

    def __init__(self, desk: Desk, form: Form) -> None:
        super().__init__(desk, form)
        self._in_hand: str | None = None
        self._query, self._kind = "", _KINDS[0]

    @property
    def in_hand(self) -> str | None:
        """The piece that a click on the board will put there."""
        return self._in_hand if self._in_hand in self.desk.game.content.pieces else None

    def put_down(self) -> bool:
        """False if nothing was in hand."""
        held, self._in_hand = self._in_hand, None
        if held:
            self.desk.status = None
            self.desk.revision += 1
        return held is not None

    def build(self, area: Cutter) -> None:
        form = self.form
        self.put_down()
        for currency in Currency:
            caption, *places, last = split(row(area), len(_AMOUNTS) + 2, 4)
            form.caption(self.say(currency), caption)
            for amount, place in zip(_AMOUNTS, places, strict=True):
                give = self.running(f"give {currency} {amount}")
                form.button(f"give.{currency}.{amount}", place, give, label=f"+{amount}")
            empty = partial(self._take_all, currency)
            form.button(f"give.{currency}.none", last, empty, label=self.say("panel.give.none"))
        strip = Cutter(row(area))
        form.button("give.clear", strip.right(104, look.GAP), self.running("clear"))
        form.field("give.search", strip.rest)
        kinds = {f"give.{kind}": kind for kind in _KINDS}
        form.choice(row(area), kinds, lambda: "" if self._query else self._kind, self._turn_to)

    def lines(self) -> Iterator[Line]:
        """A search looks through every kind."""
        if (query := self.form.text("give.search")) != self._query:
            self._query = query
            self.sheet.scroll_to(0)
        belongings = Belongings(self.desk, self.say, query)
        listings = self._pieces, belongings.supplies, belongings.pets, belongings.looks
        by_kind = dict(zip(_KINDS, listings, strict=True))
        found = {kind: list(by_kind[kind]()) for kind in (_KINDS if query else [self._kind])}
        for kind, lines in found.items():
            if query and lines:
                yield heading(self.say(f"panel.give.{kind}"))
            yield from lines
        if not any(found.values()):
            yield from self.sheet.note(self.say("panel.give.no_match"))

    def press_on_board(self, at: Vector2) -> bool:
        cell = self.desk.app.board.layout.cells.cell_at(at)
        if cell and self.in_hand:
            self.desk.run(f"put {self.in_hand} {cell}")
        return bool(cell and self.in_hand)

    def _turn_to(self, kind: str) -> None:
        self._kind = kind
        self.form.set_text("give.search", "")
        self.put_down()
        self.sheet.scroll_to(0)
        self.desk.revision += 1

    def _pieces(self) -> Iterator[Line]:
        pieces = (one for chain in self.desk.game.content.chains.values() for one in chain)
        return (self._line(one) for one in pieces if matches(self._query, *self._names(one)))

    def _names(self, piece: PieceRow) -> tuple[str, str, str]:
        name = text_or(self.say, f"piece.{piece.id}", piece.id)
        return name, piece.id, text_or(self.say, f"chain.{piece.chain}", piece.chain)

    def _line(self, piece: PieceRow) -> Line:
        say, held, pick = self.say, piece.id == self._in_hand, partial(self._pick, piece.id)
        name, _, chain = self._names(piece)
        give = self.running(f"give {piece.id} 1")
        cells = (
            Picture(piece_picture(piece.id), 38),
            Words(name, look.HEADING, below=(f"{piece.id} · {chain}", look.SOFT)),
            Chip(f"give.{piece.id}", say("panel.give.one"), give, tip=say("panel.give.one.tip")),
            Chip(
                f"put.{piece.id}",
                say("panel.give.put"),
                pick,
                lit=look.LIT if held else None,
                tip=say("panel.give.put.tip"),
            ),
        )
        return Line(cells, 42, look.PICKED if held else None, on_click=pick)

    def _pick(self, piece: str) -> None:
        if piece == self._in_hand:
            self.put_down()
        else:
            self._in_hand = piece
            self.desk.show_board()
            self.desk.tell(self.say("panel.give.in_hand"))

    def _take_all(self, currency: Currency) -> None:
        self.desk.run(f"give {currency} {-self.desk.game.state.wallet[currency]}")
