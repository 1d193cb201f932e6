"""The model that the tables choose makes up each ordinary order."""

from game.content.orders import OrderModel, StrategyRow
from game.core.orders import adaptive, waves
from game.core.orders.fitting import pieces_of_tier
from game.core.orders.generation import generate
from game.core.world import World


def compose_order(world: World, strategy: StrategyRow) -> tuple[str, ...]:
    match world.content.tables.orders.model:
        case OrderModel.WALK:
            return generate(world, strategy)
        case OrderModel.ADAPTIVE:
            return pieces_of_tier(world, adaptive.next_tier(world))
        case OrderModel.WAVES:
            return pieces_of_tier(world, waves.next_tier(world))
