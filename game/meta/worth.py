"""What rewards are worth in energy, so that unlike ones can be ranked."""

from game.content.content import Content
from game.content.economy import Currency, Rewards


def _hundredths(content: Content, item: str) -> int:
    settings = content.tables.meta
    if item in content.meta.supplies:
        return content.meta.supplies[item].worth * 100
    if item in content.pieces and (energy := content.pieces[item].equiv_energy):
        return energy * 100
    rates: dict[str, int] = {
        Currency.ENERGY: 100,
        Currency.COIN: settings.coin_percent,
        Currency.GEM: settings.gem_worth * 100,
    }
    return rates.get(item, settings.other_worth * 100)


def worth(content: Content, rewards: Rewards) -> int:
    return sum(_hundredths(content, item) * amount for item, amount in rewards.items()) // 100
