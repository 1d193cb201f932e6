"""A merge's result may be copied into a bubble, to be bought with gems before it bursts."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import SECOND, Millis
from game.content.economy import Currency
from game.content.features import Feature
from game.core.board.access import uncovered_piece
from game.core.board.events import Merged
from game.core.board.state import MAIN, Piece, new_piece
from game.core.bonuses.events import BubbleBought, BubbleBurst, BubbleFormed
from game.core.economy.events import Cause
from game.core.economy.wallet import shortfall, spend
from game.core.orders.demand import lacking
from game.core.unlocks import is_unlocked
from game.core.world import World


def maybe_bubble(world: World, event: Merged) -> None:
    content, state = world.content, world.state
    if not content.pieces[event.piece].bubble_percent or not _in_play(world, event):
        return
    percent = _percent(world, event.piece)
    if state.chance.below("bubbles", 100) >= percent or not _has_room(world):
        state.bonuses.bubble_misses += 1
        return
    state.bonuses.bubble_misses, state.bonuses.had_bubble = 0, True
    cell = world.main_board.nearest_empty(event.cell) or event.source
    piece = world.main_board.pieces[cell] = new_piece(content, event.piece)
    piece.bursts_at = state.now + content.tables.merging.bubble_s * SECOND
    world.emit(BubbleFormed(MAIN, cell, piece.id, event.cell, percent))


def _in_play(world: World, event: Merged) -> bool:
    switched_on = world.content.tables.switches.bubbles
    return switched_on and event.board == MAIN and is_unlocked(world, Feature.BUBBLES)


def _has_room(world: World) -> bool:
    settings = world.content.tables.merging
    crowded = world.main_board.room <= settings.cells_kept_empty
    return not crowded and len(_deadlines(world)) < settings.most_bubbles


def _percent(world: World, piece: str) -> int:
    """The chance that the merge which made this piece also makes a bubble."""
    content, bonuses = world.content, world.state.bonuses
    one_away = content.tables.switches.one_away_bubbles and (
        content.merges_into.get(piece) in lacking(world)
    )
    if one_away or not bonuses.had_bubble:
        return 100
    rise = bonuses.bubble_misses * content.tables.merging.percent_per_miss
    return min(100, content.pieces[piece].bubble_percent + rise)


def _deadlines(world: World) -> list[Millis]:
    pieces = world.main_board.pieces.values()
    return [piece.bursts_at for piece in pieces if piece.bursts_at is not None]


def next_burst(world: World) -> Millis | None:
    return min(_deadlines(world), default=None)


def burst_due(world: World) -> None:
    for cell, piece in world.main_board.occupied():
        if piece.bursts_at is not None and piece.bursts_at <= world.state.now:
            Bursting(cell).apply(world)


def bubble_at(world: World, cell: Cell) -> Refusal | Piece:
    piece = uncovered_piece(world.main_board, cell)
    return Refusal(Reason.NO_BUBBLE) if isinstance(piece, Piece) and piece.is_free else piece


@record
class Bursting:
    cell: Cell

    def apply(self, world: World) -> None:
        pieces, left = world.main_board.pieces, world.content.tables.merging.burst_piece
        lost, pieces[self.cell] = pieces[self.cell], new_piece(world.content, left)
        world.emit(BubbleBurst(MAIN, self.cell, left, lost.id))


@record
class PopBubble:
    cell: Cell

    def check(self, world: World) -> Refusal | Bursting:
        piece = bubble_at(world, self.cell)
        return piece if isinstance(piece, Refusal) else Bursting(self.cell)


@record
class BubblePurchase:
    cell: Cell
    gems: int

    def apply(self, world: World) -> None:
        piece = world.main_board.pieces[self.cell]
        spend(world, Currency.GEM, self.gems, Cause.BUBBLE)
        piece.bursts_at = None
        world.emit(BubbleBought(MAIN, self.cell, piece.id, self.gems))


@record
class BuyBubble:
    cell: Cell

    def check(self, world: World) -> Refusal | BubblePurchase:
        piece = bubble_at(world, self.cell)
        if isinstance(piece, Refusal):
            return piece
        gems = world.content.pieces[piece.id].gems
        return shortfall(world, Currency.GEM, gems) or BubblePurchase(self.cell, gems)
