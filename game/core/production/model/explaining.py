"""The model's part in the explanation of a drop."""

from collections.abc import Iterator

from game.base.units import CERTAIN
from game.core.explanations import Candidate, Decision
from game.core.production.model.contests import Contest
from game.core.production.model.stage import Consultation, obstacle
from game.core.production.terms import Figure, Step, Why, decision
from game.core.production.turn import Turn


def explain(turn: Turn, model: Consultation | None) -> Iterator[Decision]:
    """The last decision has an outcome only if the model made the drop."""
    if model is None or model.contests is None:
        why, settings = obstacle(turn) or Why.MODEL_FAILED, turn.world.content.tables.drop_model
        figures = {Figure.FROM_LEVEL: settings.from_level} if why is Why.LEVEL_TOO_LOW else {}
        yield decision(Step.MODEL, why=why, figures=figures)
        return
    for contest in model.contests:
        yield _explain_contest(model, contest)
        if contest is model.deciding:
            yield _explain_ruling(model)
            return


def _explain_contest(model: Consultation, contest: Contest) -> Decision:
    step, figures = Step.MODEL, {Figure.THRESHOLD_PPM: contest.threshold}
    if contest.pool.is_lucky:
        step, figures[Figure.LUCKY_CREDIT_BP] = Step.MODEL_LUCKY, model.lucky_credit_bp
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
    return decision(step, chosen, None if decides else _why_not(contest), figures, candidates)


def _why_not(contest: Contest) -> Why:
    if not contest.scores:
        return Why.NO_CANDIDATE
    return Why.NOT_DUE if contest.passing.total else Why.UNDER_THRESHOLD


def _explain_ruling(model: Consultation) -> Decision:
    settings, ruling = model.turn.world.content.tables.drop_model, model.rule_on(model.choice)
    figures = {
        Figure.VALUE_PERCENT: round(model.value.percent()),
        Figure.VALUE_WITH_CHOICE_PERCENT: round(model.value.percent(model.choice)),
        Figure.BETA_PERCENT: settings.beta_percent,
        Figure.ALPHA_PERCENT: settings.alpha_percent,
    }
    return decision(Step.VALUE_CONTROL, ruling.piece or "", ruling.why, figures)
