"""The model's part in the explanation of a drop."""

from collections.abc import Iterator

from game.base.units import CERTAIN
from game.core.explanations import Candidate, Decision
from game.core.production.model.contests import Contest
from game.core.production.model.stage import Consultation, obstacle
from game.core.production.terms import Gauge, Step, Why, decision
from game.core.production.turn import Turn


def explain(turn: Turn, model: Consultation | None) -> Iterator[Decision]:
    """The last decision has an outcome only if the model made the drop."""
    if model is None or model.contests is None:
        why, settings = obstacle(turn) or Why.MODEL_FAILED, turn.world.content.tables.drop_model
        gauges = {Gauge.FROM_LEVEL: settings.from_level} if why is Why.LEVEL_TOO_LOW else {}
        yield decision(Step.MODEL, why=why, gauges=gauges)
        return
    for contest in model.contests:
        yield _explain_contest(model, contest)
        if contest is model.deciding:
            yield _explain_ruling(model)
            return


def _explain_contest(model: Consultation, contest: Contest) -> Decision:
    step, gauges = Step.MODEL, {Gauge.THRESHOLD_PPM: contest.threshold}
    if contest.pool.is_lucky:
        step, gauges[Gauge.LUCKY_CREDIT_BP] = Step.MODEL_LUCKY, model.lucky_credit_bp
    decides = contest is model.deciding
    chosen, drawn = (model.choice, contest.passing.weights) if decides else ("", {})
    candidates = [
        Candidate(
            piece,
            score / CERTAIN,
            contest.passing.share(piece) if piece in drawn else 0,
            piece == chosen,
        )
        for piece, score in contest.scores.items()
    ]
    return decision(step, chosen, None if decides else _why_not(contest), gauges, candidates)


def _why_not(contest: Contest) -> Why:
    if not contest.scores:
        return Why.NO_CANDIDATE
    return Why.NOT_DUE if contest.passing.total else Why.UNDER_THRESHOLD


def _explain_ruling(model: Consultation) -> Decision:
    settings, ruling = model.turn.world.content.tables.drop_model, model.rule_on(model.choice)
    gauges = {
        Gauge.VALUE_PERCENT: round(model.value.percent()),
        Gauge.VALUE_WITH_CHOICE_PERCENT: round(model.value.percent(model.choice)),
        Gauge.BETA_PERCENT: settings.beta_percent,
        Gauge.ALPHA_PERCENT: settings.alpha_percent,
    }
    return decision(Step.VALUE_CONTROL, ruling.piece or "", ruling.why, gauges)
