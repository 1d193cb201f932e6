"""Features of the player, and of what waits for them beside the board."""

from collections import Counter
from typing import NamedTuple

from game.base.units import DAY, HOUR, MINUTE
from game.content.economy import Currency
from game.core.activities.state import Status
from game.core.production.model.survey import Survey, percent

_WEEKDAY_OF_DAY_ZERO = 3


class Player(NamedTuple):
    level: int
    boost: int
    coins: int
    gems: int
    energy: int
    energy_percent: int
    builds: int
    chapters_finished: int
    days_played: int
    purchases: int
    hour: int
    weekday: int


class Today(NamedTuple):
    energy_spent: int
    gems_spent: int
    coins_earned: int
    merges: int
    orders_served: int
    difficulty: int
    energy_purchases: int
    adverts: int


class Rewards(NamedTuple):
    gifts: int
    chests: int
    coins: int
    gems: int
    energy: int
    unclaimed_prizes: int


class Activities(NamedTuple):
    """The mechanics are spelt out, so that a new one cannot shift the features after them."""

    entered: int
    minutes_left: int
    track: int
    token_track: int
    frenzy: int
    tasks: int
    ranking: int
    race: int
    escape: int
    smiles: int
    chest_orders: int
    ladder: int


def player(survey: Survey) -> Player:
    state, energy = survey.state, survey.state.wallet[Currency.ENERGY]
    return Player(
        level=state.story.level,
        boost=state.fortune.boost,
        coins=state.wallet[Currency.COIN],
        gems=state.wallet[Currency.GEM],
        energy=energy,
        energy_percent=percent(energy, survey.content.tables.wallet.energy_cap),
        builds=len(state.story.built),
        chapters_finished=len(state.story.finished),
        days_played=state.now // DAY,
        purchases=sum(state.store.bought.values()),
        hour=state.utc % DAY // HOUR,
        weekday=(state.day + _WEEKDAY_OF_DAY_ZERO) % 7,
    )


def today(survey: Survey) -> Today:
    counts = survey.state.today
    return Today(
        energy_spent=counts.energy_spent,
        gems_spent=counts.gems_spent,
        coins_earned=counts.coins_earned,
        merges=counts.merges,
        orders_served=counts.orders_served,
        difficulty=counts.difficulty,
        energy_purchases=counts.energy_purchases,
        adverts=sum(counts.adverts.values()),
    )


def rewards(survey: Survey) -> Rewards:
    content, state, waiting = survey.content, survey.state, Counter[Currency]()
    for piece, count in survey.held.items():
        if row := content.resources.get(piece):
            waiting[row.currency] += row.amount * count
    pieces = survey.turn.board.pieces.values()
    return Rewards(
        gifts=len(state.gifts),
        chests=sum(piece.chest is not None and piece.is_free for piece in pieces),
        coins=waiting[Currency.COIN],
        gems=waiting[Currency.GEM],
        energy=waiting[Currency.ENERGY],
        unclaimed_prizes=sum(len(run.unclaimed) for run in state.activities.runs.values()),
    )


def activities(survey: Survey) -> Activities:
    state = survey.state
    running = [run for run in state.activities.runs.values() if run.status is Status.RUNNING]
    entered = [run for run in running if run.entered]
    soonest = min((run.ends_at for run in entered if run.ends_at is not None), default=state.now)
    counts = Counter[str](run.mechanic for run in running)
    by_mechanic = (counts[mechanic] for mechanic in Activities._fields[2:])
    return Activities(len(entered), (soonest - state.now) // MINUTE, *by_mechanic)
