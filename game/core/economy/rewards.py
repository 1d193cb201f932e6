"""Granting always succeeds: currency goes to the wallet, and pieces wait in a queue."""

from game.content.economy import CURRENCIES, Rewards
from game.core.board.state import new_piece
from game.core.economy.events import Cause, GiftQueued, LookAwarded, PieceQueued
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
                _queue(world, item, cause)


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
