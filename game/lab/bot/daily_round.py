"""The daily systems. The bot takes all that is free, and spends no gems on them."""

from collections import Counter
from dataclasses import astuple

from game.base.refusal import Refusal
from game.base.units import HOUR
from game.content.economy import CURRENCIES, Currency
from game.content.features import Feature
from game.content.liveops.activities import Deed
from game.content.meta.welcome import Book
from game.content.player import GARMENTS, LookKind
from game.core.economy.costs import balance_of
from game.core.player.looks import Wear, worn
from game.core.unlocks import is_open
from game.lab.bot.outlook import Outlook, Suggestions
from game.meta.achievements import ClaimAchievement
from game.meta.bundles import OpenBundle, bundles_held
from game.meta.chores import ClaimChore, RerollChore, chores_of, lists_in_hand
from game.meta.collecting import FinishCollection
from game.meta.companions import Adopt, TakeAlong, Train, level_of
from game.meta.favours import BuyFavour, favours_today
from game.meta.friends import GiveTreat, Talk, friendship_with
from game.meta.greetings import Kindle
from game.meta.market.daily_stall import BuyAtStall, RerollStall, slots_today
from game.meta.market.exchange import Trade
from game.meta.market.monthly_card import ClaimCard
from game.meta.market.points import ClaimPoints
from game.meta.patrol import QuickPatrol, SendSled, UnloadSled, WatchForPatrol, time_on_patrol
from game.meta.sign_in import SignIn, has_signed_today
from game.meta.well import FreeWish, WatchForWish, Wish, open_pools
from game.meta.worth import worth

_WORTH_UNLOADING = HOUR
_COSTLY_DEEDS = (Deed.GEMS_SPENT, Deed.SHOPPING, Deed.BUBBLES)


def claim_dues(outlook: Outlook) -> Suggestions:
    world = outlook.world
    yield from (SignIn(Book.FRIENDS), Kindle(), ClaimCard(), ClaimPoints(), ClaimAchievement())
    for row in lists_in_hand(world):
        yield ClaimChore(row.id)
        for number, task in enumerate(chores_of(world, row.id), 1):
            if task.row.deed in _COSTLY_DEEDS and not task.have:
                yield RerollChore(row.id, number)


def patrol(outlook: Outlook) -> Suggestions:
    yield from (SendSled(), WatchForPatrol())
    if time_on_patrol(outlook.world) >= _WORTH_UNLOADING:
        yield UnloadSled()


def patrol_quickly(outlook: Outlook) -> Suggestions:
    """While it still has the energy."""
    terms, made = outlook.content.tables.patrol, outlook.state.today.quick_patrols
    if made < terms.quick_limit and outlook.energy >= terms.quick_energy:
        yield QuickPatrol()


def wish(outlook: Outlook) -> Suggestions:
    """In a different pool each day."""
    world = outlook.world
    if pools := open_pools(world):
        pool = pools[world.state.day % len(pools)].id
        yield from (FreeWish(pool), WatchForWish(pool))
        plan = Wish(pool).check(world)
        if not isinstance(plan, Refusal) and Currency.GEM not in plan.cost:
            yield Wish(pool)
    for bundle in bundles_held(world):
        yield from (OpenBundle(bundle, row.choice) for row in world.content.meta.bundles[bundle])


def keep_pets(outlook: Outlook) -> Suggestions:
    """It pays to train only the one that it takes along, which is the furthest on."""
    world, pets = outlook.world, outlook.content.meta.companions
    if is_open(world, Feature.COMPANIONS) and pets:
        yield from map(Adopt, pets)
        best = max(pets, key=lambda pet: level_of(world, pet))
        yield from (TakeAlong(best), Train(best))
    yield from map(FinishCollection, outlook.content.meta.collections)


def see_friends(outlook: Outlook) -> Suggestions:
    """Its treats go to the closest."""
    world, friends = outlook.world, outlook.content.tables.friends.friends
    if is_open(world, Feature.FRIENDSHIP):
        yield from map(Talk, friends)
        closeness = {one: astuple(friendship_with(world, one)) for one in friends}
        yield from map(GiveTreat, sorted(friends, key=closeness.__getitem__, reverse=True))
        yield from (BuyFavour(row.id) for row in favours_today(world))


def dress(outlook: Outlook) -> Suggestions:
    """From the set of which it has most, and in the last skin and title of the table."""
    world, outfits = outlook.world, outlook.content.meta.outfits
    if not is_open(world, Feature.WARDROBE):
        return
    owned = [outlook.content.looks.get(look) for look in world.state.profile.awarded]
    sets = Counter(outfits[look.id].set for look in owned if look and look.id in outfits)
    for kind in (*GARMENTS, LookKind.SKIN, LookKind.TITLE):
        if looks := [look.id for look in owned if look and look.kind is kind]:
            best = max(
                reversed(looks), key=lambda one: sets[outfits[one].set] if one in outfits else 0
            )
            if best != worn(world, kind).id:
                yield Wear(best)


def go_to_market(outlook: Outlook) -> Suggestions:
    """It takes gifts, rerolls to find one, and trades for the best that it can afford."""
    world, content = outlook.world, outlook.content
    if is_open(world, Feature.DAILY_STALL) and not world.state.today.stall_bought:
        yield from (BuyAtStall(slot.number) for slot in slots_today(world) if not slot.row.cost)
        yield RerollStall()
    if balance_of(world, content.tables.market.exchange_token):
        trades = (row for row in content.tables.trades if CURRENCIES.keys().isdisjoint(row.cost))
        for row in sorted(trades, key=lambda row: -worth(content, row.rewards)):
            yield Trade(row.id)


HABITS = (claim_dues, patrol, wish, keep_pets, see_friends, dress, go_to_market)


def start_the_day(outlook: Outlook) -> Suggestions:
    """The whole round, before any work. It signs the book last, which ends that for the day."""
    world = outlook.world
    if not has_signed_today(world, Book.VALLEY) and not isinstance(SignIn().check(world), Refusal):
        for habit in HABITS:
            yield from habit(outlook)
        yield SignIn()
