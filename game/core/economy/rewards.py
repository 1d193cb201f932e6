"""Granting always succeeds: currency goes to the wallet, and pieces wait in a queue."""

from collections import Counter
from collections.abc import Iterable

from game.content.economy import CURRENCIES, MAX_PIECES_IN_A_REWARD, Rewards
from game.core.board.state import new_piece
from game.core.economy.events import Cause, GiftQueued, LookAwarded, PieceQueued
from game.core.economy.wallet import earn
from game.core.meta.belongings import add_supply, note_receipt, welcome_companion
from game.core.world import World

_MOST_COPIES = 10 * MAX_PIECES_IN_A_REWARD
"""Far more than any prizes add up to. A spoilt save could otherwise fill the memory with them."""


def grant(world: World, rewards: Rewards, cause: Cause, reason: str = "") -> None:
    """Gives the rewards. `reason` is what the reward history shows beside the cause."""
    content = world.content
    note_receipt(world, rewards, cause, reason)
    for item, amount in rewards.items():
        if item in CURRENCIES:
            earn(world, CURRENCIES[item], amount, cause)
        elif item in content.meta.supplies:
            add_supply(world, item, amount, cause)
        elif item in content.looks:
            _award_look(world, item)
        else:
            give = _give_companion if item in content.meta.companions else _queue
            for _ in range(min(amount, _MOST_COPIES)):
                give(world, item, cause)


def _give_companion(world: World, companion: str, _cause: Cause) -> None:
    if companion in world.state.meta.pets.levels:
        grant(world, world.content.meta.companions[companion].duplicate, Cause.COMPANION, companion)
    else:
        welcome_companion(world, companion)


def _queue(world: World, piece: str, cause: Cause) -> None:
    """A theme's own piece waits beside that theme's board, and any other among the gifts."""
    if theme := world.content.liveops.theme_of_piece.get(piece):
        for run, progress in world.state.activities.with_boards():
            if progress.theme == theme:
                progress.queue.append(piece)
                world.emit(PieceQueued(run.activity, piece))
                return
    world.state.gifts.append(new_piece(world.content, piece))
    world.emit(GiftQueued(piece, cause))


def _award_look(world: World, look: str) -> None:
    if look not in world.state.profile.awarded:
        world.state.profile.awarded.append(look)
        world.emit(LookAwarded(look))


def total_of(rewards: Iterable[Rewards]) -> Rewards:
    """Several rewards, added up."""
    return dict(sum(map(Counter, rewards), Counter[str]()))
