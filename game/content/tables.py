"""Every table, with the file that holds it."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, NamedTuple, get_args

from game.content.board import BoardSettings, StartCellRow
from game.content.economy import HardPieceRow, SellSettings, WalletSettings
from game.content.fields import Row
from game.content.orders import (
    CustomerRow,
    OrderSettings,
    OrderSizeRow,
    RangeRow,
    StrategyRow,
    TrayRow,
    TutorialOrderRow,
)
from game.content.pieces import GeneratorRow, PieceRow, ResourceRow
from game.content.story import (
    BuildPointRow,
    BuildPriceRow,
    ChapterRow,
    LevelRow,
    PopupRow,
    StorySettings,
)


class File(NamedTuple):
    path: str
    key: str = ""
    """The fields, between spaces, that no two rows share. A table of settings has none."""
    may_be_empty: bool = False


@dataclass(frozen=True)
class Tables:
    pieces: Annotated[list[PieceRow], File("pieces/pieces.json", "id")]
    generators: Annotated[list[GeneratorRow], File("pieces/generators.json", "id")]
    resources: Annotated[list[ResourceRow], File("pieces/resources.json", "id", True)]
    board: Annotated[BoardSettings, File("board/settings.json")]
    start: Annotated[list[StartCellRow], File("board/start.json", "cell")]
    wallet: Annotated[WalletSettings, File("economy/wallet.json")]
    selling: Annotated[SellSettings, File("economy/selling.json")]
    hard_pieces: Annotated[list[HardPieceRow], File("economy/hard_pieces.json", "from_level", True)]
    orders: Annotated[OrderSettings, File("orders/settings.json")]
    order_sizes: Annotated[list[OrderSizeRow], File("orders/sizes.json", "size")]
    trays: Annotated[list[TrayRow], File("orders/trays.json", "id")]
    strategies: Annotated[list[StrategyRow], File("orders/strategies.json", "id")]
    ranges: Annotated[list[RangeRow], File("orders/ranges.json", "group from_level from_day_score")]
    tutorial_orders: Annotated[list[TutorialOrderRow], File("orders/tutorial.json", "id", True)]
    customers: Annotated[list[CustomerRow], File("orders/customers.json", "id")]
    story: Annotated[StorySettings, File("story/settings.json")]
    chapters: Annotated[list[ChapterRow], File("story/chapters.json", "id")]
    build_points: Annotated[list[BuildPointRow], File("story/build_points.json", "id")]
    build_prices: Annotated[list[BuildPriceRow], File("story/build_prices.json", "build")]
    levels: Annotated[list[LevelRow], File("story/levels.json", "level")]
    popups: Annotated[list[PopupRow], File("story/popups.json", "kind")]


class Table(NamedTuple):
    model: type[Row]
    file: File


def _table(annotation: Any) -> Table:
    shape, file = get_args(annotation)
    return Table(get_args(shape)[0] if file.key else shape, file)


TABLES = {field.name: _table(field.type) for field in fields(Tables)}
