"""Purchase points add up over the whole game, and are never spent."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import ceil_div
from game.content.economy import Rewards
from game.content.features import Feature
from game.content.meta.market import PointPrizeRow, Stall
from game.core.economy.rewards import total_of
from game.core.unlocks import bar_on, is_on
from game.core.world import World
from game.meta.market.paying import pay_out


def points_for(world: World, cents: int) -> int:
    return ceil_div(cents, world.content.tables.market.cents_per_point)


def add_points(world: World, cents: int) -> None:
    """Also for a purchase made before the stall is unlocked."""
    if is_on(world, Feature.PURCHASE_POINTS):
        world.state.meta.market.points += points_for(world, cents)


@record
class PointsPayment:
    rows: list[PointPrizeRow]

    @property
    def rewards(self) -> Rewards:
        return total_of(row.rewards for row in self.rows)

    def apply(self, world: World) -> None:
        world.state.meta.market.points_claimed = self.rows[-1].points
        pay_out(world, Stall.PURCHASE_POINTS, self.rewards)


@record
class ClaimPoints:
    def check(self, world: World) -> Refusal | PointsPayment:
        if barred := bar_on(world, Feature.PURCHASE_POINTS):
            return barred
        market, rows = world.state.meta.market, world.content.meta.point_prizes
        due = [row for row in rows if market.points_claimed < row.points <= market.points]
        return PointsPayment(due) if due else Refusal(Reason.NOTHING_TO_CLAIM)
