"""Fragments that are put away add up to a generator, and take no slot meanwhile."""

from game.base.grid import Cell
from game.base.record import record
from game.content.content import Content
from game.content.features import Feature
from game.content.pieces import PieceRow
from game.core.board.state import MAIN
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.unlocks import is_unlocked
from game.core.warehouse.events import PartBanked
from game.core.world import World


def has_generator_space(world: World) -> bool:
    switched_on = world.content.tables.switches.generator_space
    return switched_on and is_unlocked(world, Feature.GENERATOR_SPACE)


def first_generator(content: Content, family: str) -> PieceRow:
    return next(row for row in content.chains[family] if row.id in content.generators)


def takes(world: World, piece: str) -> bool:
    """True if storing this piece puts it into the generator space."""
    content = world.content
    is_fragment = content.is_generator_part(piece) and piece not in content.generators
    return is_fragment and has_generator_space(world)


@record
class Banking:
    cell: Cell

    def apply(self, world: World) -> None:
        row = world.content.pieces[world.main_board.pieces.pop(self.cell).id]
        parts, goal = world.state.warehouse.parts, first_generator(world.content, row.chain)
        units = world.content.units[row.chain]
        finished, parts[row.chain] = divmod(parts.get(row.chain, 0) + units[row.id], units[goal.id])
        world.emit(PartBanked(MAIN, self.cell, row.id))
        grant(world, {goal.id: finished}, Cause.GENERATOR_SPACE)
