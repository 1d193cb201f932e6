"""Rolling the die of a dice game."""

from game.base.record import record
from game.base.refusal import Refusal
from game.core.world import World
from game.liveops.mechanics.dice import Dice
from game.liveops.roster import running


@record
class Rolling:
    live: Dice
    bet: int

    def apply(self, world: World) -> None:
        self.live.roll(self.bet)


@record
class Roll:
    activity: str
    bet: int | None = None
    """None for the lowest."""

    def check(self, world: World) -> Refusal | Rolling:
        live = running(world, self.activity, Dice)
        if isinstance(live, Refusal):
            return live
        bet = min(live.rules.bets) if self.bet is None else self.bet
        return live.obstacle_to_rolling(bet) or Rolling(live, bet)
