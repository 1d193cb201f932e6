"""A generator's candidates for the drop model, worked out once for many taps."""

from collections.abc import Mapping
from typing import NamedTuple

from game.base.units import Ppm, percent_of
from game.content.drop_model import DropModelRow
from game.content.drops import Lanes
from game.content.pieces import PieceRow


class Pool(NamedTuple):
    is_lucky: bool
    weights: dict[str, int]
    threshold: Ppm
    cap: int


class ModelPools(NamedTuple):
    lucky: Pool
    normal: Pool


def pools_of(
    row: DropModelRow, lanes: Lanes, lucky_drops: Mapping[str, int], pieces: Mapping[str, PieceRow]
) -> ModelPools:
    own = {piece: weight for lane in lanes if lane for piece, weight in lane.odds.weights.items()}
    lucky = _with_crit(row.lucky_pool or lucky_drops, row.lucky_crit_percent, pieces)
    normal = _with_crit(row.normal_pool or own, row.normal_crit_percent, pieces)
    return ModelPools(
        Pool(True, lucky, row.lucky_threshold_ppm, row.lucky_cap),
        Pool(False, normal, row.normal_threshold_ppm, row.normal_cap),
    )


def _with_crit(
    weights: Mapping[str, int], percent: int, pieces: Mapping[str, PieceRow]
) -> dict[str, int]:
    rows = [pieces[piece] for piece, weight in weights.items() if weight and piece in pieces]
    lowest = {row.chain: row for row in sorted(rows, key=lambda row: -row.level)}
    scaled = {
        row.id: percent_of(weights[row.id], 100 if row is lowest[row.chain] else percent)
        for row in rows
    }
    return {piece: weight for piece, weight in scaled.items() if weight}
