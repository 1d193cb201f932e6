"""Shortcuts for designers and tests. They are commands like any other, so that replays hold."""

from typing import Self

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import CURRENCIES
from game.core.board.events import BoardEvent
from game.core.board.state import MAIN, new_piece
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import shortfall
from game.core.orders.tutorial import retire_script_below
from game.core.story.building import complete
from game.core.story.chapters import open_points
from game.core.story.fund import fund, fund_builds, fund_goal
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
    """A negative amount takes currency away."""

    def check(self, world: World) -> Refusal | Self:
        if self.item in CURRENCIES:
            return shortfall(world, CURRENCIES[self.item], -self.amount) or self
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
        content, story = world.content, world.state.story
        if self.level > len(content.levels):
            return Refusal(Reason.LEVEL_OUT_OF_REACH)
        needed = sum(content.levels[level].coins for level in range(story.level, self.level))
        left_to_spend = sum(
            story.prices.get(point, content.build_prices[number].coins)
            for point, number in content.build_number.items()
            if point not in story.built
        )
        left_to_spend += sum(content.build_prices[build].coins for build in fund_builds(world))
        reachable = story.level_coins + left_to_spend >= needed
        return self if reachable else Refusal(Reason.LEVEL_OUT_OF_REACH)

    def apply(self, world: World) -> None:
        if world.state.story.level >= self.level:
            return
        retire_script_below(world, self.level)
        while world.state.story.level < self.level and (points := open_points(world)):
            complete(world, points[0])
        while world.state.story.level < self.level and (row := fund_goal(world)):
            fund(world, row)
