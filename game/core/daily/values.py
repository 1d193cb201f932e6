"""The state values: measures of a game that a table can name by id."""

from collections.abc import Callable

from game.content.economy import Currency
from game.content.features import StateValue
from game.core.orders.demand import energy_in, lacking
from game.core.world import World


def _energy_lacking(world: World) -> int:
    return energy_in(world.content, lacking(world).elements())


_MEASURES: dict[StateValue, Callable[[World], int]] = {
    StateValue.LEVEL: lambda world: world.state.story.level,
    StateValue.ENERGY: lambda world: world.state.wallet[Currency.ENERGY],
    StateValue.COINS: lambda world: world.state.wallet[Currency.COIN],
    StateValue.GEMS: lambda world: world.state.wallet[Currency.GEM],
    StateValue.EMPTY_CELLS: lambda world: world.main_board.room,
    StateValue.OPEN_ORDERS: lambda world: len(world.state.orders.open),
    StateValue.ENERGY_LACKING: _energy_lacking,
    StateValue.ENERGY_SPENT_TODAY: lambda world: world.state.today.energy_spent,
    StateValue.GEMS_SPENT_TODAY: lambda world: world.state.today.gems_spent,
    StateValue.COINS_EARNED_TODAY: lambda world: world.state.today.coins_earned,
    StateValue.MERGES_TODAY: lambda world: world.state.today.merges,
    StateValue.ORDERS_SERVED_TODAY: lambda world: world.state.today.orders_served,
    StateValue.DIFFICULTY_TODAY: lambda world: world.state.today.difficulty,
}


def state_value(world: World, value: int) -> int:
    return _MEASURES[StateValue(value)](world)
