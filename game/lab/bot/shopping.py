"""Gems. The bot is thrifty: it pays small change, and keeps some back."""

from game.core.board.skipping import Skip, wait_of
from game.core.bonuses.bubbles import BuyBubble
from game.core.economy.buying_energy import BuyEnergy, energy_offer
from game.core.shop.buying import BuyOffer
from game.core.shop.stocking import all_offers
from game.core.warehouse.expanding import Expand, next_slot_price
from game.lab.bot.outlook import Outlook, Suggestions

_SMALL_CHANGE = 2
_NEST_EGG = 30
_MOST_FOR_ENERGY = 10
_ROOM_FOR_A_CHEST = 4


def take_bargains(outlook: Outlook) -> Suggestions:
    def is_bargain(piece: str, gems: int) -> bool:
        return gems <= min(_SMALL_CHANGE, outlook.gems - _NEST_EGG) and piece in outlook.lacking

    for cell, piece in outlook.board.occupied():
        if piece.bursts_at and is_bargain(piece.id, outlook.content.pieces[piece.id].gems):
            yield BuyBubble(cell)
    # With less room, what it bought would wait among the gifts and still be lacking.
    if outlook.board.room > _ROOM_FOR_A_CHEST:
        for offer in all_offers(outlook.world):
            if not offer.gems or is_bargain(offer.piece, offer.gems):
                yield BuyOffer(offer.number)
    warehouse, price = outlook.state.warehouse, next_slot_price(outlook.world)
    if len(warehouse.pieces) == warehouse.slots and price and price <= outlook.gems - _NEST_EGG:
        yield Expand()


def pay_to_go_on(outlook: Outlook) -> Suggestions:
    if not outlook.energy:
        if energy_offer(outlook.world).gems <= min(_MOST_FOR_ENERGY, outlook.gems - _NEST_EGG):
            yield BuyEnergy()
        return
    for cell, _ in outlook.useful_generators:
        wait = wait_of(outlook.world, outlook.board.pieces[cell])
        if wait and wait.gems <= _SMALL_CHANGE:
            yield Skip(cell)
