"""The monthly card pays on each of its UTC days. A day that is missed is gone."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import DAY
from game.content.economy import Rewards
from game.content.meta.market import Stall
from game.core.economy.rewards import total_of
from game.core.world import World
from game.meta.market.paying import pay_out


def card_days_left(world: World) -> int:
    """The days on which the card still pays, counting today."""
    return max(0, -world.state.days_since(world.state.meta.market.card_until))


def card_total(world: World) -> Rewards:
    """All that one card pays, if no day is missed."""
    terms = world.content.tables.market
    daily = {item: amount * terms.card_days for item, amount in terms.card_daily.items()}
    return total_of((terms.card_rewards, daily))


def extend_card(world: World) -> None:
    state, days = world.state, card_days_left(world) + world.content.tables.market.card_days
    state.meta.market.card_until = state.next_midnight + (days - 1) * DAY


@record
class ClaimCard:
    """A card that has been paid for is honoured even if its stall has closed since."""

    def check(self, world: World) -> Refusal | Self:
        state, last = world.state, world.state.meta.market.card_claimed_at
        if not card_days_left(world):
            return Refusal(Reason.NOT_EARNED)
        if last is not None and state.days_since(last) <= 0:
            return Refusal(Reason.ALREADY_CLAIMED, state.time_to_midnight)
        return self

    def apply(self, world: World) -> None:
        world.state.meta.market.card_claimed_at = world.state.now
        pay_out(world, Stall.MONTHLY_CARD, world.content.tables.market.card_daily)
