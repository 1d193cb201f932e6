"""A merge now and then drops a coin."""

from game.content.features import Feature
from game.core.board.events import Merged
from game.core.board.gifts import award
from game.core.board.state import MAIN
from game.core.economy.events import Cause
from game.core.unlocks import is_unlocked
from game.core.world import World


def maybe_reward(world: World, event: Merged) -> None:
    tables, row = world.content.tables, world.content.pieces[event.piece]
    if not row.merge_reward_percent or not tables.switches.merge_rewards:
        return
    if event.board != MAIN or not is_unlocked(world, Feature.MERGE_REWARDS):
        return
    bonuses = world.state.bonuses
    if row.level >= tables.merging.sure_reward_level and not bonuses.had_sure_reward:
        bonuses.had_sure_reward = True
    elif world.state.chance.below("merge_rewards", 100) >= row.merge_reward_percent:
        return
    cell = world.main_board.nearest_empty(event.cell)
    award(world, tables.merging.reward_piece, cell, Cause.MERGE_REWARD)
