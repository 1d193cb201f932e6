"""Each pool's candidates are scored, and those over its threshold pass."""

from typing import NamedTuple

from game.base.chance import Odds
from game.base.units import Ppm, ceil_div
from game.content.drop_model import Prediction, Predictor
from game.content.model_pools import ModelPools, Pool
from game.core.production.model.entrants import entrants_of
from game.core.production.turn import Turn


class Contest(NamedTuple):
    pool: Pool
    scores: dict[str, Ppm]
    threshold: Ppm
    passing: Odds[str]


class Contests(NamedTuple):
    lucky: Contest
    normal: Contest


def hold_contests(turn: Turn, pools: ModelPools, predictor: Predictor) -> Contests | None:
    """None if the model fails. Both pools go through it in one run."""
    # Imported late, as a start with no model needs no features.
    from game.core.production.model.features import question_for

    entrants = entrants_of(turn, pools)
    predictions = predictor.predict(question_for(turn, entrants)) if entrants else []
    if predictions is None:
        return None
    lucky, normal = dict[str, Ppm](), dict[str, Ppm]()
    for entrant, prediction in zip(entrants, predictions, strict=True):
        (lucky if entrant.pool.is_lucky else normal)[entrant.piece] = _score(turn, prediction)
    return Contests(_judge(turn, pools.lucky, lucky), _judge(turn, pools.normal, normal))


def remember_scores(turn: Turn, contest: Contest) -> None:
    if contest.scores:
        recent = turn.world.state.fortune.model.scores.setdefault(_key(turn, contest.pool), [])
        recent += contest.scores.values()
        del recent[: -turn.world.content.tables.drop_model.score_window]


def _score(turn: Turn, prediction: Prediction) -> Ppm:
    ad_percent = turn.world.content.tables.drop_model.ad_percent
    return (prediction.retention * (100 - ad_percent) + prediction.ad * ad_percent) // 100


def _judge(turn: Turn, pool: Pool, scores: dict[str, Ppm]) -> Contest:
    threshold = max(pool.threshold, _percentile(turn, pool))
    passing = {piece: pool.weights[piece] for piece, score in scores.items() if score > threshold}
    return Contest(pool, scores, threshold, Odds(passing))


def _percentile(turn: Turn, pool: Pool) -> Ppm:
    """The threshold that the pool's recent scores set, by the nearest rank."""
    settings = turn.world.content.tables.drop_model
    kept = turn.world.state.fortune.model.scores.get(_key(turn, pool), [])
    recent = sorted(kept[-settings.score_window :])
    rank = ceil_div(len(recent) * settings.threshold_percentile, 100)
    return recent[rank - 1] if rank else 0


def _key(turn: Turn, pool: Pool) -> str:
    return f"{turn.family}.{'lucky' if pool.is_lucky else 'normal'}"
