"""The model's say in one tap: a pool, a draw among the candidates that pass, and value control."""

from functools import cached_property

from game.base.units import BASIS_POINT, CERTAIN, Ppm
from game.content.drop_model import Predictor
from game.content.model_pools import ModelPools
from game.core.production.events import DropStage
from game.core.production.model.contests import Contest, Contests, hold_contests, remember_scores
from game.core.production.model.value import Ruling, ValueControl
from game.core.production.terms import Why
from game.core.production.turn import Drop, Turn

_ONE_DROP_BP = CERTAIN // BASIS_POINT
# What a late lucky drop has run up counts towards the next, but a drought never ends in a burst.
_MOST_CREDIT_BP = 2 * _ONE_DROP_BP


def obstacle(turn: Turn) -> Why | None:
    content = turn.world.content
    if not content.tables.switches.drop_model:
        return Why.SWITCHED_OFF
    if turn.generator.id not in content.model_pools:
        return Why.NOT_FOR_THIS_GENERATOR
    if turn.world.state.story.level < content.tables.drop_model.from_level:
        return Why.LEVEL_TOO_LOW
    return None


class Consultation:
    """The model's part in one tap. Only `roll` draws, and only `remember` changes what is saved."""

    def __init__(self, turn: Turn, pools: ModelPools, predictor: Predictor) -> None:
        self.turn, self._pools, self._predictor = turn, pools, predictor
        self._memory = turn.world.state.fortune.model
        self.value = ValueControl(turn)
        self.choice = ""
        """The candidate that `roll` drew, if it drew one."""
        self._rolled = False

    @cached_property
    def contests(self) -> Contests | None:
        """None if the model fails."""
        return hold_contests(self.turn, self._pools, self._predictor)

    @property
    def lucky_credit_bp(self) -> int:
        """With what this tap adds."""
        earned = self.turn.world.content.tables.drop_model.lucky_target_bp
        return min(_MOST_CREDIT_BP, self._memory.lucky_credit_bp + earned)

    @property
    def lucky_is_due(self) -> bool:
        return self.lucky_credit_bp >= _ONE_DROP_BP

    @property
    def deciding(self) -> Contest | None:
        """The pool that the drop comes from: the lucky one if it is due. None if nothing passes."""
        if self.contests is None:
            return None
        lucky, normal = self.contests
        if self.lucky_is_due and lucky.passing.total:
            return lucky
        return normal if normal.passing.total else None

    def roll(self) -> Drop | None:
        self._rolled = True
        if (contest := self.deciding) is None:
            return None
        self.choice = self.turn.world.state.chance.weighted("model", contest.passing)
        return self._drop_for(contest, self.choice)

    def prospects(self) -> tuple[list[Drop], Ppm]:
        """Its drops, and the odds that it leaves the tap to the later stages."""
        if (contest := self.deciding) is None:
            return [], CERTAIN
        drops = {piece: self._drop_for(contest, piece) for piece in contest.passing.outcomes}
        left = sum(contest.passing.share(piece) for piece, drop in drops.items() if drop is None)
        return [drop for drop in drops.values() if drop], left

    def rule_on(self, piece: str) -> Ruling:
        chains = (lane.chain for lane in self.turn.lanes if lane)
        if self.turn.world.content.pieces[piece].chain not in chains:
            return Ruling(None, Why.FOREIGN_CHAIN)
        return self.value.rule_on(piece)

    def remember(self, drop: Drop) -> None:
        """Whichever stage made the drop."""
        spent = _ONE_DROP_BP if drop.stage is DropStage.MODEL_LUCKY else 0
        self._memory.lucky_credit_bp = self.lucky_credit_bp - spent
        self.value.remember(drop)
        if self._rolled:
            for contest in self.contests or ():
                remember_scores(self.turn, contest)

    def _drop_for(self, contest: Contest, choice: str) -> Drop | None:
        if (piece := self.rule_on(choice).piece) is None:
            return None
        # A lucky choice that is cut to below its whole pool is no luck, and stays due.
        pieces, pool = self.turn.world.content.pieces, contest.pool
        lowest = min(pieces[one].level for one in pool.weights)
        is_lucky = pool.is_lucky and pieces[piece].level >= lowest
        stage = DropStage.MODEL_LUCKY if is_lucky else DropStage.MODEL
        return self.turn.boosted(piece, stage, contest.passing.share(choice))


def consult(turn: Turn, predictor: Predictor) -> Consultation | None:
    """None where the model is not in play."""
    if obstacle(turn):
        return None
    return Consultation(turn, turn.world.content.model_pools[turn.generator.id], predictor)
