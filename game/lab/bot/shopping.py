"""Gems. The bot pays no more than its style allows, and keeps some back."""

from game.core.board.skipping import Skip, wait_of
from game.core.bonuses.bubbles import BuyBubble
from game.core.economy.buying_energy import BuyEnergy, energy_offer
from game.core.shop.buying import BuyOffer
from game.core.shop.stocking import daily_deals
from game.core.warehouse.expanding import Expand, next_slot_price
from game.lab.bot.outlook import Outlook, Suggestions

_ROOM_FOR_A_CHEST = 4


def take_bargains(outlook: Outlook) -> Suggestions:
    state, lacking = outlook.state, outlook.lacking
    most = min(outlook.style.gems_for_haste, outlook.spare_gems)
    for cell, piece in outlook.bubbles:
        if piece.id in lacking and outlook.content.pieces[piece.id].gems <= most:
            yield BuyBubble(cell)
    # With less room, what it bought would wait among the gifts and still be lacking.
    if state.shop.offers and outlook.board.room > _ROOM_FOR_A_CHEST:
        has_had_all = outlook.knowledge.free_deals.issubset(state.today.deals_bought)
        deals = () if has_had_all else daily_deals(outlook.world)
        for offer in (*state.shop.offers, *deals):
            if not offer.gems or (offer.gems <= most and offer.piece in lacking and offer.stock):
                yield BuyOffer(offer.number)
    if len(state.warehouse.pieces) == state.warehouse.slots:
        price = next_slot_price(outlook.world)
        if price and price <= outlook.spare_gems:
            yield Expand()


def pay_to_go_on(outlook: Outlook) -> Suggestions:
    style = outlook.style
    if not outlook.energy:
        if energy_offer(outlook.world).gems <= min(style.gems_for_energy, outlook.spare_gems):
            yield BuyEnergy()
        return
    for cell, _ in outlook.useful_generators():
        wait = wait_of(outlook.world, outlook.board.pieces[cell])
        if wait and wait.gems <= style.gems_for_haste:
            yield Skip(cell)
