"""What each open order costs and pays, and why it was dealt."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.content.orders import MAX_PIECES_IN_AN_ORDER
from game.core.orders.state import Order
from game.lab.appraisal import Appraisal, appraise
from game.script.tuning import explanation_of
from game.ui.dev import look
from game.ui.dev.sheet import SPACE, Line, Picture, Words, heading
from game.ui.dev.tabs.why import WhyTab
from game.ui.pictures import piece_picture

_COLUMNS = ("listed", "cost", "lacking", "coins", "rate")
_COLUMN_WIDTH = 40
_PICTURE = 26


class OrdersTab(WhyTab):
    name = "orders"
    _picked: int | None = None

    @property
    def picked(self) -> int | None:
        """The newest, unless another that is still open has been clicked."""
        ids = [order.id for order in self.desk.game.state.orders.open]
        return self._picked if self._picked in ids else max(ids, default=None)

    def press_on_board(self, at: Vector2) -> bool:
        for number, card in self.desk.app.board.order_cards.items():
            if card.collidepoint(at):
                self._pick(number)
        return False

    def lines(self) -> Iterator[Line]:
        say, appraisals = self.say, self.desk.app.stage.ask(appraise)
        columns = (
            Words(say(key), look.SOFT, _COLUMN_WIDTH, "right", tip=say(f"{key}.tip"))
            for key in (f"panel.orders.{name}" for name in _COLUMNS)
        )
        yield heading(say("panel.orders.open"), *columns)
        yield from map(self._line, appraisals)
        picked = next((one.order for one in appraisals if one.order.id == self.picked), None)
        yield from self._reasons(picked) if picked else self.sheet.note(say("panel.orders.none"))

    def _pick(self, order: int) -> None:
        self._picked = order
        self.desk.revision += 1

    def _line(self, one: Appraisal) -> Line:
        order, rate = one.order, one.coins_per_energy
        figures = (
            one.listed,
            one.cost,
            one.lacking,
            order.coins,
            "–" if rate is None else f"{float(rate):.2f}",
        )
        pictures = [Picture(piece_picture(piece), _PICTURE) for piece in order.pieces]
        blanks = [Words("", width=_PICTURE)] * (MAX_PIECES_IN_AN_ORDER - len(pictures))
        numbers = [Words(str(figure), look.TEXT, _COLUMN_WIDTH, "right") for figure in figures]
        return Line(
            [Words(str(order.id), look.SOFT), *pictures, *blanks, *numbers],
            30,
            look.PICKED if order.id == self.picked else None,
            name=f"order.{order.id}",
            on_click=partial(self._pick, order.id),
            tip="\n".join(map(self.subject, order.pieces)),
        )

    def _reasons(self, order: Order) -> Iterator[Line]:
        title = Words(self.say("panel.orders.why", number=order.id), look.HEADING)
        yield from (SPACE, Line([title, Words(order.strategy, look.SOFT, align="right")], 28))
        if why := explanation_of(self.desk.session.explain(), order):
            yield from self.decisions(why.decisions)
        else:
            yield from self.sheet.note(self.say("panel.orders.unexplained"))
