"""How every stall hands its goods over."""

from game.content.economy import Rewards
from game.content.meta.market import Stall
from game.content.meta.pouch import Cost
from game.core.economy.costs import charge
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.world import World
from game.meta.events import StallPaid


def pay_out(world: World, stall: Stall, rewards: Rewards, cost: Cost | None = None) -> None:
    world.emit(StallPaid(tuple(rewards.items()), stall))
    charge(world, cost or {}, Cause.MARKET, stall)
    grant(world, rewards, Cause.MARKET, stall)
