"""A pick-one chest shows three pieces, and turns into the one that is chosen."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.chests import CHOICES, ChoiceChestRow
from game.core.board.access import free_piece_on
from game.core.board.state import MAIN, Board, Chest, new_piece
from game.core.chests.events import ChoicesOffered, Chosen
from game.core.orders.demand import lacking, makeable
from game.core.world import World


def _draw_choices(world: World, row: ChoiceChestRow) -> list[str]:
    """Products that the player cannot make yet come last, as no order would ask for them."""
    favoured = lacking(world).keys() if row.favours_orders else set[str]()
    useful = makeable(world) | (row.pool.keys() - world.content.products)
    choices: list[str] = []
    for group in (favoured, useful, row.pool):
        weights = {p: weight for p, weight in row.pool.items() if p in group and p not in choices}
        choices += world.state.chance.distinct("chests", weights, CHOICES - len(choices))
    return choices


@record
class Offering:
    board: Board
    cell: Cell
    chest: Chest

    def apply(self, world: World) -> None:
        row = world.content.choice_chests[self.board.pieces[self.cell].id]
        self.chest.choices = self.chest.choices or _draw_choices(world, row)
        world.emit(ChoicesOffered(self.board.id, self.cell, row.id, tuple(self.chest.choices)))


@record
class Choosing:
    board: Board
    cell: Cell
    chest: Chest
    index: int

    def apply(self, world: World) -> None:
        if not self.chest.choices:
            Offering(self.board, self.cell, self.chest).apply(world)
        chest, piece = self.board.pieces[self.cell].id, self.chest.choices[self.index]
        self.board.pieces[self.cell] = new_piece(world.content, piece)
        world.emit(Chosen(self.board.id, self.cell, piece, chest))


@record
class Choose:
    cell: Cell
    number: int
    board: str = MAIN

    def check(self, world: World) -> Refusal | Choosing:
        found = free_piece_on(world, self.board, self.cell)
        if isinstance(found, Refusal):
            return found
        board, piece = found
        offers = piece.id in world.content.choice_chests and 1 <= self.number <= CHOICES
        if not offers or piece.chest is None:
            return Refusal(Reason.NO_SUCH_CHOICE)
        return Choosing(board, self.cell, piece.chest, self.number - 1)
