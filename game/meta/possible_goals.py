"""All that the player could do now, as goals. Each system is asked by its own commands."""

from collections.abc import Callable, Iterator
from dataclasses import field

from game.base.record import record
from game.base.refusal import Refusal
from game.content.economy import Currency, Rewards
from game.content.meta.goals import GoalKind
from game.content.meta.market import Stall
from game.content.meta.welcome import Book
from game.core.command import AnyCommand
from game.core.economy.rewards import total_of
from game.core.orders.serving import Deliver
from game.core.orders.state import Order
from game.core.player.inbox import CollectLetter
from game.core.story.chapters import markers
from game.core.unlocks import is_open
from game.core.world import World
from game.liveops.commands import Claim
from game.liveops.roster import marks_on, roster
from game.liveops.terms import Gauge
from game.meta.achievements import ClaimAchievement
from game.meta.bundles import OpenBundle, bundles_held
from game.meta.chores import ClaimChore, chores_of, lists_in_hand
from game.meta.collecting import FinishCollection
from game.meta.companions import Adopt, Train
from game.meta.friends import Talk
from game.meta.greetings import Kindle
from game.meta.market.daily_stall import free_slots
from game.meta.market.exchange import Trade, host_run
from game.meta.market.monthly_card import ClaimCard
from game.meta.market.points import ClaimPoints
from game.meta.market.stalls import relay_run
from game.meta.patrol import SendSled, UnloadSled
from game.meta.sign_in import SignIn
from game.meta.well import FreeWish, open_pools


@record
class Goal:
    kind: GoalKind
    subject: str = ""
    """The book, list, pool, pet, friend, activity and so on, if the kind has several."""
    rewards: Rewards = field(default_factory=dict)
    gauge: Gauge | None = None
    """None if it can be done now."""


def _allows(world: World, command: AnyCommand) -> bool:
    return not isinstance(command.check(world), Refusal)


def _face_of(world: World, order: Order) -> str:
    themes = (live.run.edition.theme for live, mark in marks_on(world, order) if mark.hosted)
    return next((world.content.liveops.themes[theme].host for theme in themes), order.customer)


def _core_loop(world: World) -> Iterator[Goal]:
    state = world.state
    if points := markers(world):
        coins, prices = state.wallet[Currency.COIN], state.story.prices
        if affordable := next((point for point in points if prices[point.id] <= coins), None):
            yield Goal(GoalKind.BUILD, affordable.id)
        else:
            yield Goal(GoalKind.BUILD, points[0].id, gauge=Gauge(coins, prices[points[0].id]))
    if not isinstance(serving := Deliver().check(world), Refusal):
        order = serving.order
        yield Goal(GoalKind.SERVE, _face_of(world, order), {Currency.COIN.value: order.coins})
    if state.wallet[Currency.ENERGY]:
        yield Goal(GoalKind.PLAY)
    if not isinstance(letter := CollectLetter().check(world), Refusal):
        gifts = {item: amount for item, amount in letter.letter.rewards.items() if amount > 0}
        yield Goal(GoalKind.MAIL, rewards=gifts)
    relay = relay_run(world)  # The market has that.
    for name, live in roster(world).lives.items():
        if live is not relay and _allows(world, Claim(name)):
            yield Goal(GoalKind.EVENT, name, total_of(one.rewards for one in live.run.unclaimed))


def _welcome(world: World) -> Iterator[Goal]:
    for book in Book:
        if not isinstance(signing := SignIn(book).check(world), Refusal):
            yield Goal(GoalKind.SIGN_IN, book, signing.row.rewards)
    if not isinstance(lighting := Kindle().check(world), Refusal):
        yield Goal(GoalKind.GREETING, lighting.row.id)


def _tasks(world: World) -> Iterator[Goal]:
    for row in lists_in_hand(world):
        tasks = chores_of(world, row.id)
        if not isinstance(payment := ClaimChore(row.id).check(world), Refusal):
            yield Goal(GoalKind.CHORES, row.id, payment.rewards)
        elif (done := sum(task.errand.done for task in tasks)) < len(tasks):
            yield Goal(GoalKind.CHORES, row.id, row.rewards, Gauge(done, len(tasks)))
    if not isinstance(payout := ClaimAchievement().check(world), Refusal):
        yield Goal(GoalKind.ACHIEVEMENT, rewards=payout.rewards)


def _outdoors(world: World) -> Iterator[Goal]:
    if _allows(world, SendSled()):
        yield Goal(GoalKind.PATROL, "send")
    if not isinstance(unloading := UnloadSled().check(world), Refusal):
        yield Goal(GoalKind.PATROL, rewards=unloading.hauling.haul)
    if (pools := open_pools(world)) and _allows(world, FreeWish(pools[0].id)):
        yield Goal(GoalKind.WISH, rewards={world.content.tables.well.ticket: 1})


def _belongings(world: World) -> Iterator[Goal]:
    index = world.content.meta
    for bundle in bundles_held(world):
        if any(_allows(world, OpenBundle(bundle, row.choice)) for row in index.bundles[bundle]):
            yield Goal(GoalKind.BUNDLE, bundle, {bundle: 1})
    for pet in index.companions:
        if _allows(world, Adopt(pet)):
            yield Goal(GoalKind.COMPANION, pet, {pet: 1})
        elif _allows(world, Train(pet)):
            yield Goal(GoalKind.COMPANION, pet)
    for friend in world.content.tables.friends.friends:
        if not isinstance(talk := Talk(friend).check(world), Refusal):
            yield Goal(GoalKind.FRIEND, friend, talk.row.rewards)
    for collection in index.collections:
        if _allows(world, FinishCollection(collection)):
            yield Goal(GoalKind.COLLECTION, collection)


def _market(world: World) -> Iterator[Goal]:
    """Only what is owed or free. No goal asks the player to buy."""
    if _allows(world, ClaimCard()):
        yield Goal(GoalKind.MONTHLY_CARD, rewards=world.content.tables.market.card_daily)
    if not isinstance(payment := ClaimPoints().check(world), Refusal):
        yield Goal(GoalKind.POINTS, rewards=payment.rewards)
    for trade in world.content.tables.trades if host_run(world) is None else ():
        if _allows(world, Trade(trade.id)):
            yield Goal(GoalKind.EXCHANGE, rewards=trade.rewards)
    for slot in free_slots(world) if is_open(world, Stall.DAILY_STALL) else ():
        yield Goal(GoalKind.GIFT, Stall.DAILY_STALL, slot.row.rewards)
    if (relay := relay_run(world)) and _allows(world, Claim(relay.id)):
        yield Goal(GoalKind.GIFT, Stall.RELAY_PACKS, relay.chain.free_rewards)


_SOURCES: tuple[Callable[[World], Iterator[Goal]], ...]
_SOURCES = (_core_loop, _welcome, _tasks, _outdoors, _belongings, _market)


def all_goals(world: World) -> list[Goal]:
    return [goal for source in _SOURCES for goal in source(world)]
