"""A new game's first orders are dealt before anyone can ask for reasons to be kept."""

from copy import deepcopy

from game.base.chance import Chance
from game.core.explanations import Explanations, OrderExplanation
from game.core.orders.dealing import fill_trays
from game.core.orders.state import OrderBook
from game.core.world import World
from game.engine.game import Game


def explain_first_orders(game: Game) -> list[OrderExplanation]:
    """Of a game that has just been made. The same seed deals them again, in a copy."""
    state = deepcopy(game.state)
    state.orders, state.chance = OrderBook(), Chance(state.chance.seed)
    state.today.dealt.clear()
    world = World(game.content, state)
    world.explanations = Explanations()
    fill_trays(world)
    return list(world.explanations.orders)
