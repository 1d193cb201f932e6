"""Orders and treats bring hearts. With enough of them, a talk raises the friendship a level."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.features import Feature
from game.content.meta.friends import FriendshipRow
from game.content.meta.perks import Perk
from game.core.economy.costs import charge, shortfall_of
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import earn
from game.core.meta.state import Friendship
from game.core.orders.events import OrderServed
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.meta.events import FriendshipGrew, HeartsGained, Tipped
from game.meta.perks import WHOLE, take_share


def is_friend(world: World, character: str) -> bool:
    return character in world.content.tables.friends.friends and is_open(world, Feature.FRIENDSHIP)


def friendship_with(world: World, character: str) -> Friendship:
    return world.state.meta.friends.get(character) or Friendship()


def level_with(world: World, character: str) -> int:
    """Zero for anyone who is no friend."""
    level = min(friendship_with(world, character).level, len(world.content.meta.friendship))
    return level if level and is_friend(world, character) else 0


def next_level(world: World, friend: str) -> FriendshipRow | None:
    return world.content.meta.friendship.get(friendship_with(world, friend).level + 1)


def hearts_to_top(world: World, friend: str) -> int:
    """What is still lacking for the last level, with every talk on the way."""
    friendship, rows = friendship_with(world, friend), world.content.meta.friendship.values()
    return max(
        0, sum(row.hearts for row in rows if row.level > friendship.level) - friendship.hearts
    )


def _add_hearts(world: World, friend: str, hearts: int) -> None:
    hearts += take_share(world, Perk.HEARTS, hearts)
    world.state.meta.friends.setdefault(friend, Friendship()).hearts += hearts
    world.emit(HeartsGained(friend, hearts))


def _is_hosted(world: World, strategy: str) -> bool:
    """By its strategy, as an activity forgets an order once that is served."""
    is_a_hoards = any(row.strategy == strategy for row in world.content.tables.hoard_orders)
    return is_a_hoards or strategy in world.content.liveops.ladders


def thank_for_order(world: World, event: OrderServed) -> None:
    """A tip comes apart from the order's coins, so that no activity counts it."""
    guest = "" if _is_hosted(world, event.strategy) else event.customer  # A host is no friend.
    hearts = world.content.tables.friends.order_hearts
    if hearts and is_friend(world, guest) and next_level(world, guest):
        _add_hearts(world, guest, hearts)
    row = world.content.meta.friendship.get(level_with(world, guest))
    fondness = (row.coin_percent - 100) * WHOLE // 100 if row else 0
    coins = take_share(world, Perk.TIPS, event.coins, fondness)
    gems = int(bool(row and world.state.chance.below("tips", 100) < row.gem_percent))
    if coins or gems:
        world.emit(Tipped(event.order, coins, gems))
        earn(world, Currency.COIN, coins, Cause.PERK)
        earn(world, Currency.GEM, gems, Cause.PERK)


def _level_ahead(world: World, friend: str) -> Refusal | FriendshipRow:
    if not is_friend(world, friend):
        return bar_on(world, Feature.FRIENDSHIP) or Refusal(Reason.NO_SUCH_CHOICE)
    return next_level(world, friend) or Refusal(Reason.TOP_LEVEL)


@record
class GiveTreat:
    friend: str

    def check(self, world: World) -> Refusal | Self:
        if isinstance(ahead := _level_ahead(world, self.friend), Refusal):
            return ahead
        if not hearts_to_top(world, self.friend):
            return Refusal(Reason.ENOUGH_HEARTS)
        return shortfall_of(world, {world.content.tables.friends.treat: 1}) or self

    def apply(self, world: World) -> None:
        settings = world.content.tables.friends
        charge(world, {settings.treat: 1}, Cause.FRIENDSHIP, self.friend)
        _add_hearts(world, self.friend, settings.treat_hearts)


@record
class Talking:
    friend: str
    row: FriendshipRow

    def apply(self, world: World) -> None:
        friendship, row = world.state.meta.friends[self.friend], self.row
        friendship.level, friendship.hearts = row.level, friendship.hearts - row.hearts
        world.emit(FriendshipGrew(tuple(row.rewards.items()), self.friend, row.level))
        grant(world, row.rewards, Cause.FRIENDSHIP, self.friend)


@record
class Talk:
    friend: str

    def check(self, world: World) -> Refusal | Talking:
        row = _level_ahead(world, self.friend)
        if isinstance(row, Refusal):
            return row
        if (lacking := row.hearts - friendship_with(world, self.friend).hearts) > 0:
            return Refusal(Reason.NOT_ENOUGH_HEARTS, lacking)
        return Talking(self.friend, row)
