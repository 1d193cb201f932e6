"""Which stalls this player sees and where, and what they sell through the sandbox store."""

from game.content.economy import Currency, Rewards
from game.content.meta.market import Pitch, Stall, StallRow
from game.core.store.purchasing import NewPurchase, PurchaseChanged
from game.core.store.state import Step
from game.core.unlocks import is_open
from game.core.world import World
from game.liveops.mechanics.offers.endless import Endless
from game.liveops.roster import roster
from game.meta.market.monthly_card import card_days_left, extend_card
from game.meta.market.piggy_bank import break_piggy_bank, piggy
from game.meta.market.points import add_points


def relay_run(world: World) -> Endless | None:
    """The relay is an activity with a chain, whose unlock is the stall's."""
    chains = (one for one in roster(world).running if isinstance(one, Endless))
    return next((one for one in chains if one.row.unlock == Stall.RELAY_PACKS), None)


def _is_up(world: World, stall: Stall) -> bool:
    if stall is Stall.MONTHLY_CARD and card_days_left(world):
        return True
    if stall is Stall.FIRST_PURCHASE and world.state.store.bought:
        return False
    return is_open(world, stall) and (stall is not Stall.RELAY_PACKS or bool(relay_run(world)))


def stalls_up(world: World) -> list[StallRow]:
    """The stalls that this player sees, by slot, and in each from the heaviest."""
    rows = (row for row in world.content.tables.stalls if _is_up(world, row.id))
    return sorted(rows, key=lambda row: (list(Pitch).index(row.slot), -row.weight, row.id))


def market_wares(world: World) -> dict[Stall, NewPurchase]:
    settings, wares = world.content.tables.market, dict[Stall, tuple[str, Rewards]]()
    if not world.state.store.bought:
        wares[Stall.FIRST_PURCHASE] = settings.first_product, settings.first_rewards
    if card_days_left(world) <= settings.card_renewal_days:
        wares[Stall.MONTHLY_CARD] = settings.card_product, settings.card_rewards
    if (bank := piggy(world)).on_sale_until is not None:
        wares[Stall.PIGGY_BANK] = bank.row.product, {Currency.GEM.value: bank.gems}
    return {
        stall: NewPurchase(world.content.catalogue[product], rewards)
        for stall, (product, rewards) in wares.items()
        if is_open(world, stall)
    }


def follow_purchase(world: World, event: PurchaseChanged) -> None:
    """What was paid for is delivered, even if the stall has closed since its checkout began."""
    if event.step is not Step.FULFILLED:
        return
    add_points(world, world.state.store.payments[-1].cents)
    if event.product == world.content.tables.market.card_product:
        extend_card(world)
    elif any(row.product == event.product for row in world.content.meta.piggy_banks):
        break_piggy_bank(world)
