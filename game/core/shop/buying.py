"""Buying one piece of an offer."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.features import Feature
from game.core.board.gifts import award
from game.core.economy.events import Cause
from game.core.economy.wallet import shortfall, spend
from game.core.shop.events import Bought
from game.core.shop.state import Offer
from game.core.shop.stocking import all_offers
from game.core.unlocks import lock_on
from game.core.world import World


@record
class Purchase:
    offer: Offer

    def apply(self, world: World) -> None:
        offer = self.offer
        if offer in world.state.shop.offers:
            offer.stock -= 1
        else:
            world.state.today.deals_bought.append(offer.piece)
        spend(world, Currency.GEM, offer.gems, Cause.SHOP)
        world.emit(Bought(offer.number, offer.piece, offer.gems))
        award(world, offer.piece, world.main_board.first_empty(), Cause.SHOP)


@record
class BuyOffer:
    number: int
    piece: str | None = None
    """The piece that the player saw, as the shelves may have been restocked since."""

    def check(self, world: World) -> Refusal | Purchase:
        if locked := lock_on(world, Feature.SHOP):
            return locked
        offer = next((offer for offer in all_offers(world) if offer.number == self.number), None)
        if offer is None or self.piece not in (None, offer.piece):
            return Refusal(Reason.NO_SUCH_OFFER)
        if not offer.stock:
            return Refusal(Reason.SOLD_OUT)
        return shortfall(world, Currency.GEM, offer.gems) or Purchase(offer)
