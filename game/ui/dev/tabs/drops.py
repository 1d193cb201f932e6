"""Why this drop? And what the selected generator's next tap may bring."""

from collections.abc import Iterator
from functools import partial

from game.core.board.state import Piece
from game.core.explanations import DropExplanation
from game.ui.dev import look
from game.ui.dev.sheet import SPACE, Line, Picture, Words, heading
from game.ui.dev.tabs.tab import time_of_day
from game.ui.dev.tabs.why import WhyTab
from game.ui.pictures import piece_picture

_IN_THE_STRIP = 10


class DropsTab(WhyTab):
    name = "drops"
    _picked: DropExplanation | None = None
    _picked_with: tuple[object, ...] = ()

    def lines(self) -> Iterator[Line]:
        selected = self._selected()
        if selected and selected.charge:
            yield from self._forecast(selected)
        yield heading(self.say("panel.drops.latest"))
        why = self.shown()
        if why is None:
            yield from self.sheet.note(self.say("panel.drops.none"))
            return
        yield self._strip(why)
        if selected and not selected.charge and not self.desk.chronicle.origin_of(selected):
            yield from self.sheet.note(self.say("panel.drops.not_dropped"))
        source = (
            f"{why.generator} · {why.cell} · {time_of_day(why.at + self.desk.game.state.epoch)}"
        )
        title = Words(self.subject(why.piece), look.HEADING, below=(source, look.SOFT))
        yield Line([Picture(piece_picture(why.piece), 42), title], 48)
        yield from self.decisions(why.decisions)

    def shown(self) -> DropExplanation | None:
        """The one that was clicked, else the selected piece's own, else the latest."""
        drops, selected = self.desk.session.explain().drops, self._selected()
        if self._picked and self._picked_with == self._circumstances():
            return self._picked
        own = self.desk.chronicle.origin_of(selected) if selected else None
        made = (one for one in reversed(drops) if selected and one.generator == selected.id)
        return own or next(made, drops[-1] if drops else None)

    def _selected(self) -> Piece | None:
        pieces = self.desk.game.world.main_board.pieces
        return pieces.get(self.desk.app.board.hand.selected or "")

    def _circumstances(self) -> tuple[object, ...]:
        """A click in the strip holds until the selection changes or another piece drops."""
        latest = [id(one) for one in self.desk.session.explain().drops][-1:]
        return self.desk.app.board.hand.selected, latest

    def _pick(self, why: DropExplanation) -> None:
        self._picked, self._picked_with = why, self._circumstances()

    def _strip(self, shown: DropExplanation) -> Line:
        latest = [*self.desk.session.explain().drops][::-1][:_IN_THE_STRIP]
        pictures = [
            Picture(
                piece_picture(why.piece),
                30,
                f"drop.{number}",
                partial(self._pick, why),
                why is shown,
                f"{self.subject(why.piece)}\n{self.word(why.stage)}",
            )
            for number, why in enumerate(latest, 1)
        ]
        return Line(pictures, 38)

    def _forecast(self, generator: Piece) -> Iterator[Line]:
        forecast = self.desk.app.stage.next_tap(generator)
        price = Words(f"{generator.id} · {forecast.energy}", look.SOFT, 190, "right")
        yield heading(self.say("panel.drops.next"), price, Picture("icons/energy", 16))
        for drop in forecast.drops:
            word = self.word(drop.stage)
            stage = Words(word, look.SOFT, self.form.canvas.measure(word, look.SOFT) + 4, "right")
            yield self.odds_line(drop.piece, stage, drop.odds)
        yield SPACE
