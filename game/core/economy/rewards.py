"""Granting always succeeds: currency goes to the wallet, and pieces wait in the gift queue."""

from game.content.economy import CURRENCIES, Rewards
from game.core.board.state import new_piece
from game.core.economy.events import Cause, GiftQueued, LookAwarded
from game.core.economy.wallet import earn
from game.core.world import World


def grant(world: World, rewards: Rewards, cause: Cause) -> None:
    for item, amount in rewards.items():
        if item in CURRENCIES:
            earn(world, CURRENCIES[item], amount, cause)
        elif item in world.content.looks:
            _award_look(world, item)
        else:
            for _ in range(amount):
                world.state.gifts.append(new_piece(world.content, item))
                world.emit(GiftQueued(item, cause))


def _award_look(world: World, look: str) -> None:
    if look not in world.state.profile.awarded:
        world.state.profile.awarded.append(look)
        world.emit(LookAwarded(look))
