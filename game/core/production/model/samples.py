"""A tap's inputs to the model as plain data, for whoever trains one."""

from typing import Any

from game.base.grid import Cell
from game.core.production.model.entrants import entrants_of
from game.core.production.model.features import FEATURE_NAMES, question_for
from game.core.production.pipeline import next_turn
from game.core.world import World


def model_inputs(world: World, cell: Cell) -> dict[str, Any] | None:
    """For the next tap there, with the model on or off. None unless its generator has pools."""
    piece = world.main_board.pieces.get(cell)
    if piece is None or (pools := world.content.model_pools.get(piece.id)) is None:
        return None
    turn, _ = next_turn(world, piece.id, piece.charge)
    entrants = entrants_of(turn, pools)
    question = question_for(turn, entrants)
    candidates = [
        {
            "piece": entrant.boosted.id,
            "state_features": dict(
                zip(FEATURE_NAMES, map(int, (*question.situation, *own)), strict=True)
            ),
        }
        for entrant, own in zip(entrants, question.candidates, strict=True)
    ]
    return {
        "generator": piece.id,
        "candidates": candidates,
        "piece_sequence": [list(pair) for pair in question.pieces],
        "sequence_lengths": question.piece_count,
    }
