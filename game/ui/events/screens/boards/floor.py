"""The board on show, with what can be done on it beyond the main board's moves."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect
from pygame.typing import Point

from game.base.grid import Cell
from game.core.board.hints import possible_merges
from game.core.board.state import Board
from game.core.world import World
from game.liveops.board_commands import PlacePiece, Transfer
from game.liveops.mechanics.boards.boards import Boards
from game.ui.events.ahead import floor_backdrop
from game.ui.events.screens.boards.advice import advice_on
from game.ui.events.screens.boards.digging import DiggingView, covers_beside, treasure_of
from game.ui.events.screens.boards.layout import BoardsLayout
from game.ui.events.screens.boards.look import furniture_of
from game.ui.events.screens.boards.piece_panel import PiecePanel
from game.ui.events.screens.boards.queue_card import QueueCard
from game.ui.events.screens.boards.shows import FloorShows
from game.ui.events.style import style_of
from game.ui.scenes.backdrop import paint_backdrop
from game.ui.scenes.board.gestures import Outlet
from game.ui.scenes.board.note import draw_advice, draw_undo
from game.ui.scenes.board.skin import Skin
from game.ui.scenes.board.tabletop import Tabletop
from game.ui.stage import Stage


def best_floor(live: Boards) -> int:
    """That of the finest piece of the main chain, which is where the player has been working."""

    def finest(number: int) -> int:
        board = live.board(number)
        rows = (live.world.content.pieces[piece] for piece in (board.free_ids() if board else ()))
        return max((row.level for row in rows if row.chain == live.goal.chain), default=0)

    return max((row.board for row in live.floors), key=finest)


def _hint(board: Board, world: World) -> tuple[Cell, Cell] | None:
    """Freeing a frozen piece comes first, and then lifting covers."""

    def gain(pair: tuple[Cell, Cell]) -> tuple[bool, int]:
        return board.pieces[pair[1]].is_covered, len(covers_beside(board, pair[1]))

    return max(possible_merges(world.content, board), key=gain, default=None)


class Floor:
    def __init__(self, stage: Stage, live: Boards, number: int, board: Board) -> None:
        self._stage, self._kit, self._live, self._style = stage, stage.kit, live, style_of(live)
        self.number, self.board = number, board
        self.backdrop = floor_backdrop(stage.kit, self._style.row, number)
        self._treasure = treasure_of(live, number)
        self.layout = self._lay_out()
        self.table = Tabletop(
            stage,
            board,
            lambda: self.layout.cells,
            partial(_hint, board),
            outlets=self._outlets,
            cover=self._style.picture("cover"),
            view=partial(DiggingView, live, number),
        )
        self._queue = QueueCard(stage, live, self.place)
        self._panel = PiecePanel(stage, live, self.table.actions, self._treasure)
        self._bind_keys()
        self.shows = FloorShows(stage, self.table, lambda: self.layout)

    @property
    def portals(self) -> dict[int, FRect]:
        return dict(enumerate(self.layout.portals, 1))

    def place(self, number: int = 1) -> bool:
        """False once a held button should give up."""
        self.table.hand.idle_since = self._kit.motion.now
        if self._live.progress.queue and not self.board.room:
            self._refuse(self._kit.say("side.full"), "icons/warning", self.layout.note.midbottom)
            return False
        placed = self._stage.attempt(PlacePiece(self.board.id, number))
        return placed and bool(self._live.progress.queue)

    def send(self, to: int, cell: Cell) -> bool:
        """A refusal shows by the portal, which is where the player is looking."""
        above = self.portals[to].midtop
        if not self._live.board(to):
            self.explain_lock(to)
            return False
        if refusal := self._stage.run(Transfer(self.board.id, cell, to)):
            self._stage.explain(refusal, above)
        return refusal is None

    def lock_on(self, number: int) -> str:
        key = self._live.piece_for(self._live.floors[number - 1].opens_with or "")
        return self._kit.say("side.floor.shut", number=number, name=self._stage.name_of(key))

    def explain_lock(self, number: int) -> None:
        self._refuse(self.lock_on(number), "icons/lock", self.portals[number].midtop)

    def update(self) -> None:
        if self.layout.bounds != self._kit.canvas.bounds:
            self.layout = self._lay_out()
        self.table.update()

    def draw_setting(self) -> None:
        canvas, cells = self._kit.canvas, self.layout.cells

        def paint() -> Iterator[None]:
            yield from paint_backdrop(canvas, self.backdrop)
            self.table.view.paint_frame(cells, Skin(furniture_of(self._style).frame))

        canvas.cover(canvas.baked("board", (self.backdrop, self._style, *cells.rect), paint))

    def draw(self, on_orders: Callable[[], None]) -> None:
        self._queue.draw(self.layout.queue, on_orders)
        self._draw_note(self.layout.note)
        self._panel.draw(self.layout.info)
        self.table.view.draw(self.layout.cells, ())
        pointed = self.layout.cells.cell_at(self._kit.controls.pointer)
        self.table.offer_tooltip("side.treasure" if pointed in self._treasure else "side.covered")

    def _refuse(self, words: str, icon: str, above: Point) -> None:
        self._kit.sound.play("refuse")
        self._kit.toasts.show(words, icon, above)

    def _draw_note(self, rect: FRect) -> None:
        kit, actions = self._kit, self.table.actions
        if sale := actions.last_sale:
            draw_undo(self._stage, rect, sale, actions.undo)
        elif kit.settings.hints:
            advice = self._stage.recall(self.board.id, partial(advice_on, self._live, self.board))
            draw_advice(kit, rect, self._style.host(), kit.say(advice))

    def _bind_keys(self) -> None:
        keys, actions = self.table.keys, self.table.actions
        keys.while_held[pygame.K_g] = self.place
        keys.on_selection |= {pygame.K_DELETE: actions.sell, pygame.K_BACKSPACE: actions.sell}
        keys.anywhere |= {
            pygame.K_z: actions.undo,
            pygame.K_i: actions.show_selected_chain,
            pygame.K_c: self._panel.open_book,
        }

    def _lay_out(self) -> BoardsLayout:
        return BoardsLayout(self._kit.canvas.bounds, self.board.grid, len(self._live.floors))

    def _outlets(self) -> list[Outlet]:
        others = (one for one in self.portals.items() if one[0] != self.number)
        return [Outlet(rect.inflate(8, 8), partial(self.send, number)) for number, rect in others]
