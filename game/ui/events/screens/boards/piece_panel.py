"""The main board's panel about the selected piece, with what an event adds to it."""

from collections.abc import Collection

from pygame import FRect

from game.base.grid import Cell
from game.content.board import Cover
from game.content.economy import Rewards
from game.core.board.state import Piece
from game.liveops.mechanics.boards.boards import Boards
from game.ui.events.parts import draw_chips
from game.ui.events.screens.boards.digging import draw_glimpse
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.popups.book import BookPopup
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.info import InfoPanel
from game.ui.stage import Stage

_FACT_HEIGHT = 44
_LEAST_HEIGHT = 284
_FEW = 3


class PiecePanel(InfoPanel):
    def __init__(
        self, stage: Stage, live: Boards, actions: BoardActions, treasure: Collection[Cell]
    ) -> None:
        super().__init__(stage, actions, self.open_book)
        self._live, self._treasure = live, treasure

    def open_book(self) -> None:
        piece = self._selected()
        shown = piece.id if piece and not piece.is_hidden else self._live.goal.id
        self._stage.scenes.push(BookPopup(self._stage, shown))

    def draw(self, rect: FRect) -> None:
        if piece := self._selected():
            height = _LEAST_HEIGHT + (_FACT_HEIGHT + 4) * len(self._facts(piece))
            super().draw(Cutter(rect).top(min(rect.height, height)))

    def _selected(self) -> Piece | None:
        hand = self._actions.hand
        return self._actions.board.pieces.get(hand.lifted or hand.selected or "")

    def _facts(self, piece: Piece) -> dict[str, Rewards]:
        live = self._live
        row = live.rows.get(self._content.merges_into.get(piece.id, ""))
        sprays = live.index.dressed(live.run.edition.theme, row.sprays) if row else {}
        facts = {
            "recycles": live.worth_of(piece.id, piece.chest.taken if piece.chest else 0),
            "sprays": sprays,
        }
        return {topic: rewards for topic, rewards in facts.items() if rewards}

    def _draw_facts(self, inside: Cutter, piece: Piece) -> None:
        for topic, rewards in self._facts(piece).items():
            rect = inside.bottom(_FACT_HEIGHT, 4)
            self._canvas.plate(rect, theme.WELL)
            line = Cutter(inset(rect, 10, 2))
            caption = line.left(146 if len(rewards) <= _FEW else 92, 2)
            self._canvas.paragraph(self._say(f"side.{topic}"), theme.SMALL_LABEL, caption, "left")
            draw_chips(self._stage, topic, line.rest, rewards)
        super()._draw_facts(inside, piece)

    def _draw_cover(self, inside: Cutter, cell: Cell, cover: Cover) -> None:
        side = inside.rest.height - 6
        centre, title = inside.left(side, 12).center, "side.covered"
        self._canvas.icon(style_of(self._live).picture("cover"), centre, side)
        if cell in self._treasure:
            title = "side.treasure"
            draw_glimpse(self._kit, self._actions.board.pieces[cell].id, centre, side)
        self._canvas.text(self._say(title), theme.HEADING, inside.top(28), "left")
        self._canvas.paragraph(self._say("side.covered.how"), theme.BODY, inside.rest, "left")
