"""What a model is told, in order. Trained models depend on that order, so it must never change."""

from collections.abc import Callable, Iterable, Sequence

from game.content.drop_model import SEQUENCE_LENGTH, Question
from game.core.production.model import board_features, drop_features, player_features
from game.core.production.model.entrants import Entrant
from game.core.production.model.survey import Survey
from game.core.production.model.value import ValueControl
from game.core.production.turn import Turn


def _named(group: str, fields: Iterable[str]) -> list[str]:
    return [f"{group}.{field}" for field in fields]


def _numbered(stem: str, count: int) -> list[str]:
    return [f"{stem}_{number}" for number in range(1, count + 1)]


_CHAIN = (
    *drop_features.Chain._fields,
    *_numbered("held", drop_features.CHAIN_LEVELS),
    *_numbered("wanted", drop_features.CHAIN_LEVELS),
)
_NEAREST_ORDERS = [
    name
    for slot in _numbered("order", board_features.ORDER_SLOTS)
    for name in _named(slot, board_features.OneOrder._fields)
]
_SITUATION: list[tuple[list[str], Callable[[Survey], Sequence[int]]]] = [
    (_named("player", player_features.Player._fields), player_features.player),
    (_named("today", player_features.Today._fields), player_features.today),
    (_named("rewards", player_features.Rewards._fields), player_features.rewards),
    (_named("activities", player_features.Activities._fields), player_features.activities),
    (_named("board", board_features.Board._fields), board_features.board),
    (_named("merges", board_features.Merges._fields), board_features.merges),
    (_numbered("merges.pairs", board_features.PAIR_LEVELS), board_features.pairs_by_level),
    (_named("orders", board_features.Orders._fields), board_features.orders),
    (_NEAREST_ORDERS, board_features.nearest_orders),
    (_named("generator", drop_features.Generator._fields), drop_features.generator),
    (_named("main", _CHAIN), drop_features.main_chain),
    (_named("side", _CHAIN), drop_features.side_chain),
]

FEATURE_NAMES = (
    *(name for names, _ in _SITUATION for name in names),
    *_named("candidate", drop_features.Candidate._fields),
)


def question_for(turn: Turn, entrants: Iterable[Entrant]) -> Question:
    survey, value, pieces = Survey(turn), ValueControl(turn), board_features.piece_sequence(turn)
    return Question(
        situation=[feature for _, measure in _SITUATION for feature in measure(survey)],
        candidates=[drop_features.candidate(survey, value, entrant) for entrant in entrants],
        pieces=pieces + [(0, 0)] * (SEQUENCE_LENGTH - len(pieces)),
        piece_count=len(pieces),
    )
