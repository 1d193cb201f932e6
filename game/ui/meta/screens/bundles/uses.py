"""What each supply is for. The tables tell, by where they name it."""

from typing import NamedTuple

from game.content.content import Content
from game.content.features import Feature


class Use(NamedTuple):
    kind: str
    """It is explained by the text pouch.use.KIND."""
    feature: Feature | None = None
    subject: str = ""


def use_of(content: Content, supply: str) -> Use:
    tables = content.tables
    if supply in content.meta.bundles:
        return Use("bundle", Feature.CHOICE_BUNDLES, supply)
    if pet := content.meta.companion_of_shard.get(supply):
        return Use("shard", Feature.COMPANIONS, pet)
    exchange = Use("token", Feature.EXCHANGE)
    stall = Use("goods", Feature.DAILY_STALL)
    uses = {item: exchange for row in tables.trades for item in row.cost}
    uses |= {item: stall for row in tables.stall_goods for item in row.cost}
    uses |= {
        tables.market.exchange_token: exchange,
        tables.friends.thanks: Use("thanks", Feature.FRIENDSHIP, "favours"),
        tables.friends.treat: Use("treat", Feature.FRIENDSHIP),
        tables.well.ticket: Use("ticket", Feature.WISHING_WELL),
    }
    return uses.get(supply, Use("keepsake"))
