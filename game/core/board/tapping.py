"""Tapping a piece: a generator produces, a chest opens, and a resource is collected."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.core.activities.pieces import Export, PackUnsealing, open_album
from game.core.activities.tokens import plan_redemption
from game.core.board.access import free_piece_on
from game.core.board.collecting import Collection, worth_of
from game.core.board.state import MAIN
from game.core.chests.choosing import Offering
from game.core.chests.opening import plan_opening
from game.core.command import Plan
from game.core.production.pipeline import plan_production
from game.core.world import World


@record
class Tap:
    cell: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | Plan:
        found = free_piece_on(world, self.board, self.cell)
        if isinstance(found, Refusal):
            return found
        board, piece = found
        content = world.content
        if piece.charge:
            return plan_production(world, board, self.cell, piece.charge)
        if piece.chest and piece.id in content.choice_chests:
            return Offering(board, self.cell, piece.chest)
        if piece.chest:
            return plan_opening(world, board, self.cell, piece.chest)
        if piece.id in content.card_packs and (album := open_album(world)):
            return PackUnsealing(board, self.cell, album)
        if export := content.liveops.exports.get(piece.id):
            return Export(board, self.cell, export.becomes)
        if worth := worth_of(content, piece.id):
            return Collection(board, self.cell, worth)
        if token := content.liveops.tokens.get(piece.id):
            return plan_redemption(world, board, self.cell, token)
        kept = piece.id in content.card_packs
        return Refusal(Reason.KEPT_FOR_ALBUM if kept else Reason.NO_ACTION)
