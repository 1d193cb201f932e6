"""A stall whose goods are drawn each UTC day. A slot that has been bought stays sold all day."""

from typing import NamedTuple, Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.content.meta.market import Stall, StallGoodRow
from game.core.economy.costs import shortfall_of
from game.core.unlocks import bar_on
from game.core.world import World
from game.meta.events import StallRerolled
from game.meta.market.paying import pay_out


class Slot(NamedTuple):
    number: int
    row: StallGoodRow
    is_sold: bool


def slots_today(world: World) -> list[Slot]:
    """The day's goods. If a reroll draws one that has been sold, a spare takes its place."""
    rows, today = world.content.meta.stall_goods, world.state.today
    count, sold = world.content.tables.market.stall_slots, today.stall_bought
    chance = world.state.chance.keyed_by(f"stall/{today.day}/{today.stall_rerolls}")
    weights = {row.id: row.weight for row in rows.values()}
    drawn = chance.distinct("stall", weights, count + len(sold))
    goods = dict(enumerate(drawn[:count], 1))
    taken = {*sold.values(), *(good for number, good in goods.items() if number not in sold)}
    spares = (good for good in drawn if good not in taken)
    slots = []
    for number, good in goods.items():
        if number in sold:
            slots.append(Slot(number, rows.get(sold[number], rows[good]), is_sold=True))
        elif fresh := next(spares, None) if good in sold.values() else good:
            slots.append(Slot(number, rows[fresh], is_sold=False))
    return slots


def free_slots(world: World) -> list[Slot]:
    """The unsold slots that cost nothing."""
    return [slot for slot in slots_today(world) if not (slot.is_sold or slot.row.cost)]


def stall_rerolls_left(world: World) -> int:
    return max(0, world.content.tables.market.stall_rerolls - world.state.today.stall_rerolls)


@record
class StallPurchase:
    slot: Slot

    def apply(self, world: World) -> None:
        number, row, _ = self.slot
        world.state.today.stall_bought[number] = row.id
        pay_out(world, Stall.DAILY_STALL, row.rewards, row.cost)


@record
class BuyAtStall:
    number: int
    good: str | None = None
    """The good that the player saw, as the day may have turned since."""

    def check(self, world: World) -> Refusal | StallPurchase:
        if barred := bar_on(world, Feature.DAILY_STALL):
            return barred
        slot = next((one for one in slots_today(world) if one.number == self.number), None)
        if slot is None or self.good not in (None, slot.row.id):
            return Refusal(Reason.NO_SUCH_OFFER)
        if slot.is_sold:
            return Refusal(Reason.SOLD_OUT)
        return shortfall_of(world, slot.row.cost) or StallPurchase(slot)


@record
class RerollStall:
    def check(self, world: World) -> Refusal | Self:
        if barred := bar_on(world, Feature.DAILY_STALL):
            return barred
        if all(slot.is_sold for slot in slots_today(world)):
            return Refusal(Reason.SOLD_OUT)
        wait = world.state.time_to_midnight
        return self if stall_rerolls_left(world) else Refusal(Reason.USED_UP_TODAY, wait)

    def apply(self, world: World) -> None:
        world.state.today.stall_rerolls += 1
        world.emit(StallRerolled())
