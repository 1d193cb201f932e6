"""Each doubling of the energy lifts a drop by one level. It saves taps and cells."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.pieces import GeneratorKind, GeneratorRow
from game.core.economy.wallet import shortfall
from game.core.explanations import Decision
from game.core.production.events import BoostChanged, Direction, DropStage
from game.core.production.terms import Figure, Step, Why, decision
from game.core.production.turn import Drop, Turn
from game.core.unlocks import lock_on
from game.core.world import World


def lift_of(world: World, generator: GeneratorRow, taps: int) -> int:
    """The levels that the boost adds at this generator."""
    boost = world.state.fortune.boost
    if boost == 1 or not generator.boosted:
        return 0
    if generator.kind is GeneratorKind.CONVERTER:
        boost = min(boost, taps)
    return boost.bit_length() - 1


def uses_of(generator: GeneratorRow, lift: int) -> int:
    """The taps that a drop uses. A converter pays for a boost, or its yield would multiply."""
    return 1 << lift if lift and generator.kind is GeneratorKind.CONVERTER else 1


def price_of(turn: Turn, lift: int) -> int:
    return turn.cost(lift) if turn.world.content.tables.switches.energy_check else 0


def explain(turn: Turn, drop: Drop) -> Decision:
    figures = {
        Figure.BOOST_SET: turn.world.state.fortune.boost,
        Figure.BOOST_DELIVERED: 1 << drop.lift,
        Figure.ENERGY: price_of(turn, drop.lift),
    }
    return decision(Step.BOOST, drop.piece if drop.lift else "", _why_short(turn, drop), figures)


def _why_short(turn: Turn, drop: Drop) -> Why | None:
    boost = turn.world.state.fortune.boost
    if boost == 1:
        return Why.NO_BOOST
    if not turn.generator.boosted:
        return Why.NOT_FOR_THIS_GENERATOR
    if turn.direction is Direction.FORCE_HELP or drop.stage is DropStage.SPECIAL_LUCKY:
        return Why.AIMED_AT_AN_ORDER
    if drop.stage is DropStage.DOWN_LEVEL:
        return Why.LOWERED
    if drop.lift < turn.lift:
        return Why.TOP_OF_CHAIN
    return Why.FEW_USES_LEFT if 1 << drop.lift < boost else None


def obstacle_to_boost(world: World, boost: int) -> Refusal | None:
    """Why this boost cannot be set now, or None if it can."""
    if boost == 1:
        return None
    row = world.content.boosts.get(boost)
    if row is None:
        return Refusal(Reason.NO_SUCH_BOOST)
    return lock_on(world, row.unlock) or shortfall(world, Currency.ENERGY, row.least_energy)


def usable_boosts(world: World) -> list[int]:
    return [
        boost for boost in (1, *sorted(world.content.boosts)) if not obstacle_to_boost(world, boost)
    ]


def step_down(world: World, _cause: object = None) -> None:
    """Lowers a boost that can no longer be set to the highest that can."""
    fortune = world.state.fortune
    if fortune.boost > 1 and obstacle_to_boost(world, fortune.boost):
        fortune.boost = max(boost for boost in usable_boosts(world) if boost < fortune.boost)
        world.emit(BoostChanged(fortune.boost, automatic=True))


@record
class SetBoost:
    boost: int

    def check(self, world: World) -> Refusal | Self:
        return obstacle_to_boost(world, self.boost) or self

    def apply(self, world: World) -> None:
        world.state.fortune.boost = self.boost
        world.emit(BoostChanged(self.boost, automatic=False))
