"""Shortcuts for designers and tests. They are commands like any other, so that replays hold."""

from typing import Self

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import CURRENCIES
from game.core.board.events import BoardEvent
from game.core.board.state import MAIN, new_piece
from game.core.economy.costs import shortfall_of
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import shortfall
from game.core.guide.steps import retire_steps_below
from game.core.orders.tutorial import retire_script_below
from game.core.story.building import complete
from game.core.story.chapters import open_points
from game.core.story.levels import can_reach
from game.core.story.route import entries, entries_ahead
from game.core.world import World


@record
class PiecePut(BoardEvent):
    pass


@record
class PieceCleared(BoardEvent):
    pass


@record
class Give:
    item: str
    amount: int
    """A negative amount takes a currency or a supply away."""

    def check(self, world: World) -> Refusal | Self:
        if self.item in CURRENCIES:
            return shortfall(world, CURRENCIES[self.item], -self.amount) or self
        if self.item in world.content.meta.supplies:
            return shortfall_of(world, {self.item: -self.amount}) or self
        return self

    def apply(self, world: World) -> None:
        grant(world, {self.item: self.amount}, Cause.CHEAT)


@record
class Clear:
    cell: Cell | None = None
    """None for the whole board."""

    def check(self, world: World) -> Refusal | Self:
        on_board = self.cell is None or self.cell in world.main_board.grid
        return self if on_board else Refusal(Reason.NO_SUCH_CELL)

    def apply(self, world: World) -> None:
        board = world.main_board
        for cell in [self.cell] if self.cell else board.grid.cells:
            if piece := board.pieces.pop(cell, None):
                world.emit(PieceCleared(MAIN, cell, piece.id))


@record
class Put:
    piece: str
    cell: Cell

    def check(self, world: World) -> Refusal | Self:
        return self if self.cell in world.main_board.grid else Refusal(Reason.NO_SUCH_CELL)

    def apply(self, world: World) -> None:
        Clear(self.cell).apply(world)
        world.main_board.pieces[self.cell] = new_piece(world.content, self.piece)
        world.state.discovered.setdefault(self.piece, world.state.now)
        world.emit(PiecePut(MAIN, self.cell, self.piece))


@record
class JumpToLevel:
    level: int

    def check(self, world: World) -> Refusal | Self:
        return self if can_reach(world, self.level) else Refusal(Reason.LEVEL_OUT_OF_REACH)

    def apply(self, world: World) -> None:
        if world.state.story.level >= self.level:
            return
        retire_script_below(world, self.level)
        while world.state.story.level < self.level and (points := open_points(world)):
            complete(world, points[0], paid=False)
        retire_steps_below(world, self.level)


@record
class JumpToChapter:
    chapter: int
    """Its number on this player's route, from 1."""

    def check(self, world: World) -> Refusal | Self:
        route = len(entries(world)) + len(entries_ahead(world))
        return self if 1 <= self.chapter <= route else Refusal(Reason.NO_SUCH_CHAPTER)

    def apply(self, world: World) -> None:
        if len(entries(world)) >= self.chapter:
            return
        while len(entries(world)) < self.chapter and (points := open_points(world)):
            complete(world, points[0], paid=False)
        retire_script_below(world, world.state.story.level)
        retire_steps_below(world, world.state.story.level)


@record
class Reopen:
    """Ends the wait for an activity's next round, and for its last one to be paid out."""

    activity: str

    def check(self, world: World) -> Self:
        return self

    def apply(self, world: World) -> None:
        memory, now = world.state.activities, world.state.now
        run = memory.runs.get(self.activity)
        if run and run.expires_at is None:
            return
        if run:
            run.expires_at = now
        memory.rounds_from.pop(self.activity, None)
