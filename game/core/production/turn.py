"""One tap, as the stages see it, and what they can answer."""

from typing import NamedTuple

from game.base.record import mutable
from game.base.units import Ppm
from game.content.drops import Lanes
from game.content.pieces import GeneratorRow
from game.core.board.state import Board
from game.core.production.events import Direction, DropStage
from game.core.world import World


class Drop(NamedTuple):
    piece: str
    lift: int
    """The levels that the boost has added. Each doubles the price."""
    stage: DropStage
    odds: Ppm


@mutable
class Turn:
    """One tap on a generator. `lift` is what the boost may add, and `direction` how DDA leans."""

    world: World
    board: Board
    generator: GeneratorRow
    lanes: Lanes
    taps: int
    lift: int
    direction: Direction | None = None

    def boosted(self, piece: str, stage: DropStage, odds: Ppm) -> Drop:
        """The drop of this piece, lifted by the boost as far as its chain goes."""
        ladder = self.world.content.ladders[piece]
        lift = min(self.lift, len(ladder) - 1)
        return Drop(ladder[lift], lift, stage, odds)

    def unboosted(self, drop: Drop) -> str:
        content = self.world.content
        return content.chain_of(drop.piece)[content.pieces[drop.piece].level - 1 - drop.lift].id

    def cost(self, lift: int) -> int:
        return self.generator.energy << lift

    @property
    def family(self) -> str:
        """The chain of the generator itself."""
        return self.world.content.pieces[self.generator.id].chain

    @property
    def helped(self) -> bool:
        return self.direction is not None and self.direction is not Direction.FORCE_BLOCK

    @property
    def forced_chain(self) -> str | None:
        main, side = self.lanes
        if self.direction is None or self.direction is Direction.HELP or side is None:
            return None
        return side.chain if self.direction is Direction.FORCE_HELP else main.chain
