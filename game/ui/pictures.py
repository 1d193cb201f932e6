"""Which drawing stands for which thing in the tables."""

from collections.abc import Iterator

from game.content.content import Content
from game.content.economy import CURRENCIES
from game.content.features import Feature
from game.content.fields import Row
from game.content.story import BuildPointRow

BACKDROP = "backdrops/valley"
FROST = "covers/frost"
CURSOR = "covers/cursor"
BUBBLE = "covers/bubble"
PRIZE_COVER = "covers/reward"
SHOP_BANNER = "backdrops/shop"
WAREHOUSE_BANNER = "backdrops/warehouse"
BOOK = "backdrops/book"
BOOK_MASTER = 1200
GUIDE = "maren"

FEATURE_ICONS = {
    Feature.WAREHOUSE: "icons/warehouse",
    Feature.SHOP: "icons/shop",
    Feature.BUBBLES: BUBBLE,
    Feature.LUCKY: "icons/clover",
    Feature.MERGE_REWARDS: "icons/coin",
    Feature.GENERATOR_SPACE: "icons/gear",
}
"""Of the features that players are told about."""


def piece_picture(piece: str) -> str:
    return f"pieces/{piece}"


def item_picture(item: str) -> str:
    """Of a currency or a piece."""
    return f"icons/{item.lower()}" if item in CURRENCIES else piece_picture(item)


def portrait(customer: str, *, happy: bool = False) -> str:
    return f"cast/{customer}{'_happy' if happy else ''}"


def snow_picture(snow: str) -> str:
    return f"covers/{snow}"


def object_picture(content: Content, point: BuildPointRow, *, restored: bool) -> str:
    scene = next(row.scene for row in content.tables.chapters if row.id == point.chapter)
    return f"scenes/{scene}/{point.object}_{'restored' if restored else 'ruined'}"


def pictures_of_tables(content: Content) -> Iterator[tuple[Row, str, str]]:
    """Every drawing that the tables call for, with the row and the field that call for it."""
    tables = content.tables
    yield from ((row, "id", piece_picture(row.id)) for row in tables.pieces)
    yield from ((row, "snow", snow_picture(row.snow)) for row in tables.start)
    for state in (False, True):
        yield from ((row, "id", portrait(row.id, happy=state)) for row in tables.customers)
        for point in tables.build_points:
            yield point, "object", object_picture(content, point, restored=state)
