"""What a player's payments decide: which offers they get, and at what price."""

from collections.abc import Mapping
from fractions import Fraction

from game.base.units import DAY, Millis
from game.content.liveops.activities import Segment
from game.content.liveops.offers import OfferRow, Pricing
from game.core.world import World


def _recent_from(world: World, moment: Millis) -> Millis:
    return moment - world.content.tables.liveops.recent_days * DAY


def in_segment(world: World, segment: Segment, since: Millis) -> bool:
    """True if the player belongs to it, judged as of `since` so that waiting changes nothing."""
    payments = world.state.store.payments
    return (
        segment is Segment.EVERYONE or not payments or payments[-1].at <= _recent_from(world, since)
    )


def product_by_payments(
    world: World, offer: OfferRow, weights: Mapping[str, int], default: str, moment: Millis
) -> str:
    """One of these products, by the payments made up to that moment."""
    paid = [one for one in world.state.store.payments if one.at <= moment]
    if offer.pricing is Pricing.AVERAGE:
        paid = [one for one in paid if one.at > _recent_from(world, moment)]
    if offer.pricing is Pricing.FIXED or not paid:
        return default
    cents = {product: world.content.catalogue[product].cents for product in weights}
    mean = Fraction(sum(one.cents for one in paid), len(paid))
    price = _price_for(offer.pricing, mean, sorted(cents.values()))
    alike = [product for product in cents if cents[product] == price]
    return default if default in alike else max(alike, key=weights.__getitem__)


def _price_for(pricing: Pricing, mean: Fraction, prices: list[int]) -> int:
    if pricing is Pricing.UP:
        return min((price for price in prices if price > mean), default=prices[-1])
    if pricing is Pricing.DOWN:
        return max((price for price in prices if price <= mean), default=prices[0])
    return min(prices, key=lambda price: abs(price - mean))
