"""A rare drop, several levels up, of something that an order can use."""

from game.base.chance import Odds
from game.base.rows import nth_or_last
from game.base.units import BASIS_POINT, CERTAIN, SECOND, Ppm, seconds_until
from game.content.features import Feature
from game.content.production import LuckyRow, LuckySettings
from game.core.explanations import Decision
from game.core.orders.demand import wanted
from game.core.production.events import DropStage
from game.core.production.terms import Figure, Step, Why, decision, weighed
from game.core.production.turn import Drop, Turn
from game.core.unlocks import is_unlocked

_WON = (DropStage.LUCKY, DropStage.PITY, DropStage.MODEL_LUCKY)


def row_of(turn: Turn) -> LuckyRow | None:
    """The generator's Lucky drops, or None where Lucky is not in play."""
    content = turn.world.content
    in_play = content.tables.switches.lucky and is_unlocked(turn.world, Feature.LUCKY)
    return content.lucky_drops.get(turn.generator.id) if in_play else None


def roll(turn: Turn, row: LuckyRow) -> Drop | None:
    world = turn.world
    luck = world.state.chance.below("lucky", CERTAIN)
    # Most rolls are past what any gap could give, and so need not count the board.
    ceiling = _base(turn, row) + world.content.tables.lucky.most_chance_bp * BASIS_POINT
    if luck >= ceiling and not _pity_is_due(turn, row):
        return None
    stage, chance = _chance(turn, row)
    if luck >= chance or not (odds := Odds(_weights(turn, row))).total:
        return None
    piece = world.state.chance.weighted("lucky", odds)
    return turn.boosted(piece, stage, odds.share(piece, chance))


def prospects(turn: Turn, row: LuckyRow) -> list[Drop]:
    (stage, chance), odds = _chance(turn, row), Odds(_weights(turn, row))
    return [turn.boosted(one, stage, odds.share(one, chance)) for one in odds.outcomes if chance]


def remember(turn: Turn, drop: Drop) -> None:
    state, family = turn.world.state, turn.family
    if drop.stage not in _WON:
        state.fortune.pity[family] = state.fortune.pity.get(family, 0) + turn.cost(drop.lift)
        return
    ladder = turn.world.content.tables.lucky.cooldowns_s
    wait = nth_or_last(ladder, state.today.lucky_drops) * SECOND
    state.fortune.pity[family], state.fortune.next_lucky_at = 0, state.now + wait
    state.today.lucky_drops += 1


def explain(turn: Turn, drop: Drop) -> Decision:
    if (row := row_of(turn)) is None:
        return _explain_absence(turn)
    state, weights, (stage, chance) = turn.world.state, _weights(turn, row), _chance(turn, row)
    cooldown = seconds_until(state.fortune.next_lucky_at, state.now)
    figures = {
        Figure.GAP: _gap(turn, row),
        Figure.CHANCE_PPM: chance,
        Figure.COOLDOWN_S: cooldown,
        Figure.DROPS_TODAY: state.today.lucky_drops,
        Figure.PITY: state.fortune.pity.get(turn.family, 0),
        Figure.PITY_LIMIT: row.pity,
    }
    chosen, why = "", None
    if drop.stage is stage:
        chosen = turn.unboosted(drop)
    elif cooldown and not chance:
        why = Why.COOLING_DOWN
    else:
        why = Why.ROLL_MISSED if any(weights.values()) else Why.NOTHING_WANTED
    return decision(Step(stage), chosen, why, figures, weighed(weights, chosen, chance))


def _explain_absence(turn: Turn) -> Decision:
    content = turn.world.content
    if not content.tables.switches.lucky:
        return decision(Step.LUCKY, why=Why.SWITCHED_OFF)
    if turn.generator.id not in content.lucky_drops:
        return decision(Step.LUCKY, why=Why.NOT_FOR_THIS_GENERATOR)
    figures = {Figure.FROM_LEVEL: content.unlocks[Feature.LUCKY]}
    return decision(Step.LUCKY, why=Why.LEVEL_TOO_LOW, figures=figures)


def probability(settings: LuckySettings, row: LuckyRow, gap: int, base: Ppm) -> Ppm:
    """`gap` is the energy that orders want of the generator's chains, less what the board has."""
    headroom = (settings.most_chance_bp - row.chance_bp) * BASIS_POINT
    need: float = 1 - (gap + 1) ** (-settings.curve_percent / 100)
    return min(CERTAIN, base + round(headroom * need))


def _base(turn: Turn, row: LuckyRow) -> Ppm:
    percent = turn.world.content.tables.dda.help_lucky_percent if turn.helped else 100
    return row.chance_bp * BASIS_POINT * percent // 100


def _pity_is_due(turn: Turn, row: LuckyRow) -> bool:
    return turn.world.state.fortune.pity.get(turn.family, 0) + turn.cost(turn.lift) > row.pity


def _chance(turn: Turn, row: LuckyRow) -> tuple[DropStage, Ppm]:
    world = turn.world
    if _pity_is_due(turn, row):
        return DropStage.PITY, CERTAIN
    if world.state.now < world.state.fortune.next_lucky_at:
        return DropStage.LUCKY, 0
    settings = world.content.tables.lucky
    return DropStage.LUCKY, probability(settings, row, _gap(turn, row), _base(turn, row))


def _gap(turn: Turn, row: LuckyRow) -> int:
    pieces, demand = turn.world.content.pieces, wanted(turn.world)
    demand.subtract(turn.board.stock())
    chains = {pieces[piece].chain for piece in row.drops}
    gap = sum(pieces[p].equiv_energy * n for p, n in demand.items() if pieces[p].chain in chains)
    return max(0, gap)


def _weights(turn: Turn, row: LuckyRow) -> dict[str, int]:
    content, forced = turn.world.content, turn.forced_chain
    settings, ordered = content.tables.lucky, wanted(turn.world).keys()

    def factor(piece: str) -> int:
        if forced and content.pieces[piece].chain != forced:
            return 0
        if piece in ordered:
            return settings.target_factor
        unrelated = ordered.isdisjoint(content.ladders[piece])
        return settings.invalid_factor if unrelated else settings.valid_factor

    return {piece: weight * factor(piece) for piece, weight in row.drops.items()}
