"""What waits in the market to be had for nothing."""

from collections.abc import Iterator

from game.base.refusal import Refusal
from game.content.meta.market import Stall
from game.core.command import AnyCommand
from game.core.world import World
from game.liveops.chain import link_key
from game.liveops.commands import Claim
from game.meta.market.daily_stall import BuyAtStall, free_slots
from game.meta.market.monthly_card import ClaimCard
from game.meta.market.points import ClaimPoints
from game.meta.market.stalls import relay_run, stalls_up


def gifts_waiting(world: World) -> dict[Stall, AnyCommand]:
    """For each stall that has one, the command that takes its first."""
    gifts: dict[Stall, AnyCommand] = {}
    for row in stalls_up(world):
        for command in _free_acts(world, row.id):
            if not isinstance(command.check(world), Refusal):
                gifts.setdefault(row.id, command)
    return gifts


def _free_acts(world: World, stall: Stall) -> Iterator[AnyCommand]:
    match stall:
        case Stall.MONTHLY_CARD:
            yield ClaimCard()
        case Stall.PURCHASE_POINTS:
            yield ClaimPoints()
        case Stall.RELAY_PACKS if relay := relay_run(world):
            yield Claim(relay.id, link_key(relay.chain.front))
        case Stall.DAILY_STALL:
            yield from (BuyAtStall(slot.number, slot.row.id) for slot in free_slots(world))
