"""The daily systems as scripts see them. The shape is a contract. What is closed is null."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from game.base.refusal import Refusal
from game.base.units import SECOND, iso
from game.content.features import Feature
from game.content.meta.welcome import Book
from game.core.unlocks import is_open
from game.core.world import World
from game.meta.achievements import shown_achievements
from game.meta.chores import chores_of, lists_in_hand, rerolls_left
from game.meta.collecting import needs_of
from game.meta.companions import level_of
from game.meta.errands import Task
from game.meta.favours import favours_today
from game.meta.friends import friendship_with, level_with
from game.meta.goals import todays_goals, tomorrow, value_of
from game.meta.greetings import Kindle, burning
from game.meta.market.daily_stall import slots_today, stall_rerolls_left
from game.meta.market.exchange import exchange_now, host_run
from game.meta.market.monthly_card import card_days_left
from game.meta.market.piggy_bank import piggy
from game.meta.market.stalls import market_wares, stalls_up
from game.meta.patrol import haul_of, quick_patrols_left, time_on_patrol
from game.meta.perks import perks
from game.meta.records import history, proudest_rank
from game.meta.sign_in import open_page
from game.meta.tricks import charge_of, skills_in_play
from game.meta.well import free_wishes_left, open_pools
from game.meta.wish_odds import prospects, wishes_to_pity
from game.script.countdown import seconds_left

View = dict[str, Any]


def meta_view(world: World) -> View:
    views: dict[str, tuple[Feature | None, Callable[[World], object]]] = {
        "goals": (Feature.GOALS, _goals),
        "tomorrow": (Feature.GOALS, lambda world: list(map(asdict, tomorrow(world)))),
        "sign_in": (Feature.SIGN_IN, lambda world: _page(world, Book.VALLEY)),
        "greeting": (Feature.WELCOME_BOOSTS, _greeting),
        "chores": (None, _chores),
        "achievements": (Feature.ACHIEVEMENTS, _achievements),
        "patrol": (Feature.PATROL, _patrol),
        "well": (Feature.WISHING_WELL, _well),
        "pets": (Feature.COMPANIONS, _pets),
        "friendship": (Feature.FRIENDSHIP, _friendship),
        "collections": (Feature.COLLECTIONS, _collections),
        "market": (None, _market),
        "history": (Feature.REWARD_HISTORY, _history),
        "rank": (Feature.SHARE_CARD, lambda world: (one := proudest_rank(world)) and one._asdict()),
    }
    return {
        "account_day": world.state.account_day,
        "pouch": {
            name: world.state.meta.pouch.get(name, 0) for name in world.content.meta.supplies
        },
        "perks": dict(perks(world)),
    } | {
        key: view(world) if is_open(world, needs) else None for key, (needs, view) in views.items()
    }


def _goals(world: World) -> list[View]:
    return [
        {
            "kind": one.kind,
            "subject": one.subject,
            "value": value_of(world, one),
            "ready": not one.gauge,
        }
        for one in todays_goals(world)
    ]


def _page(world: World, book: Book) -> View | None:
    if isinstance(page := open_page(world, book), Refusal):
        return None
    return {"round": page.round.number + 1, "day": page.today, "signed": sorted(page.round.signed)}


def _greeting(world: World) -> View:
    plan, lit = Kindle().check(world), burning(world)
    return {
        "on_offer": None if isinstance(plan, Refusal) else plan.row.id,
        "burning": lit[0].greeting if lit else None,
        "ends_in": seconds_left(world, lit[0].until if lit else None),
    }


def _task(task: Task) -> View:
    errand, row, have = task
    return {
        "id": row.id,
        "have": have,
        "need": row.amount,
        "done": errand.done,
        "claimed": errand.claimed,
    }


def _chores(world: World) -> View | None:
    lists = {row.id: list(map(_task, chores_of(world, row.id))) for row in lists_in_hand(world)}
    return {"rerolls_left": rerolls_left(world), "lists": lists} if lists else None


def _achievements(world: World) -> View:
    return {task.row.id: _task(task) for task in shown_achievements(world)}


def _patrol(world: World) -> View:
    seconds = time_on_patrol(world) // SECOND
    return {
        "is_out": world.state.meta.patrol.since is not None,
        "seconds": seconds,
        "haul": haul_of(world, seconds),
        "quick_left": quick_patrols_left(world),
    }


def _well(world: World) -> View:
    pools = {
        pool.id: {
            "pity_in": wishes_to_pity(world, pool),
            "odds": [
                {"item": one.item, "amount": one.amount, "rarity": one.rarity, "odds_ppm": one.odds}
                for one in prospects(world, pool)
            ],
        }
        for pool in open_pools(world)
    }
    return {"free_left": free_wishes_left(world), "pools": pools}


def _pets(world: World) -> View:
    return {
        "chosen": world.state.meta.pets.chosen,
        "levels": {pet: level_of(world, pet) for pet in world.content.meta.companions},
        "skills": {
            one.row.trick: {"have": charge_of(world, one), "need": one.every, "power": one.power}
            for one in skills_in_play(world)
        },
    }


def _friendship(world: World) -> View:
    return {
        "friends": {
            one: {"level": level_with(world, one), "hearts": friendship_with(world, one).hearts}
            for one in world.content.tables.friends.friends
        },
        "sign_in": _page(world, Book.FRIENDS),
        "favours_on_offer": [row.id for row in favours_today(world)],
        "favours": dict(world.state.meta.favours),
    }


def _collections(world: World) -> View:
    return {
        row.id: {
            "lacks": [need.id for need in needs_of(world, row) if not need.is_met],
            "finished": row.id in world.state.meta.collections,
        }
        for row in world.content.tables.collections
    }


def _market(world: World) -> View | None:
    if not (stalls := stalls_up(world)):
        return None
    bank, exchange = piggy(world), exchange_now(world)
    return {
        "stalls": [{"id": row.id, "slot": row.slot} for row in stalls],
        "on_sale": {stall: one.product.id for stall, one in market_wares(world).items()},
        "piggy_bank": {
            "tier": bank.row.tier,
            "gems": bank.gems,
            "sale_ends_in": seconds_left(world, bank.on_sale_until),
            "rests_for": seconds_left(world, bank.rests_until),
        },
        "card_days": card_days_left(world),
        "points": world.state.meta.market.points,
        "goods": [{"id": slot.row.id, "sold": slot.is_sold} for slot in slots_today(world)],
        "rerolls_left": stall_rerolls_left(world),
        "exchange": exchange
        and {
            "earning": host_run(world) is not None,
            "closes_in": seconds_left(world, exchange.closes_at),
            "traded": dict(exchange.traded),
        },
    }


def _history(world: World) -> list[View]:
    epoch = world.state.epoch
    return [
        {
            "at": iso(epoch + one.at),
            "source": one.cause,
            "reason": one.reason,
            "items": dict(one.items),
        }
        for one in history(world)
    ]
