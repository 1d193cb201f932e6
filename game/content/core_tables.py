"""The tables of the core loop, the story and the player, each with its file."""

from typing import Annotated

from game.content.board import BoardSettings, MergeSettings, StartCellRow
from game.content.chests import ChestRow, ChoiceChestRow
from game.content.dialogue import CastRow, DialogueRow, LineRow
from game.content.drop_model import DropModelRow, DropModelSettings
from game.content.economy import (
    EnergyPriceRow,
    HardPieceRow,
    SellSettings,
    WalletSettings,
    WarehouseSlotRow,
)
from game.content.features import Switches, UnlockRow
from game.content.flows import (
    GuideSettings,
    GuideStepRow,
    PopupRow,
    RatingSettings,
    ReminderRow,
    ReminderSettings,
)
from game.content.minigames import MinigameCellRow, MinigameRow
from game.content.order_models import (
    AdaptiveSettings,
    BatchRow,
    PhaseSettings,
    RewardBaseRow,
    SoftBatchRow,
    TierRow,
    WaveRow,
)
from game.content.orders import (
    CustomerRow,
    OrderPackRow,
    OrderSettings,
    OrderSizeRow,
    RangeRow,
    StrategyRow,
    TrayRow,
    TutorialOrderRow,
)
from game.content.pieces import CardPackRow, GeneratorRow, PieceRow, ResourceRow, ToolRow
from game.content.player import BlockedWordRow, LookRow, NameEffectRow, PlayerSettings
from game.content.production import (
    BoostRow,
    DdaSettings,
    DrawSettings,
    ForceBlockRow,
    LuckyRow,
    LuckySettings,
    PatchRow,
    SpecialLuckyRow,
)
from game.content.scenery import PaletteRow, PartRow, PropRow, SlotRow
from game.content.shop import DealRow, GoodRow, ShopSettings
from game.content.story import (
    BuildPointRow,
    BuildPriceRow,
    CandidateRow,
    ChapterRow,
    GatePatternRow,
    GateRow,
    LevelRow,
    StorySettings,
    WelcomeRow,
)
from game.content.table_files import File, optional, table_group


@table_group
class CoreTables:
    switches: Annotated[Switches, File("switches.json")]

    pieces: Annotated[list[PieceRow], File("pieces/pieces.json", "id")]
    generators: Annotated[list[GeneratorRow], File("pieces/generators.json", "id")]
    resources: Annotated[list[ResourceRow], optional("pieces/resources.json", "id")]
    chests: Annotated[list[ChestRow], optional("pieces/chests.json", "id")]
    choice_chests: Annotated[list[ChoiceChestRow], optional("pieces/choice_chests.json", "id")]
    card_packs: Annotated[list[CardPackRow], optional("pieces/card_packs.json", "id")]
    tools: Annotated[list[ToolRow], optional("pieces/tools.json", "id")]

    patches: Annotated[list[PatchRow], optional("production/patches.json", "id")]
    boosts: Annotated[list[BoostRow], optional("production/boosts.json", "multiplier")]
    draw: Annotated[DrawSettings, File("production/draw.json")]
    lucky: Annotated[LuckySettings, File("production/lucky.json")]
    lucky_drops: Annotated[list[LuckyRow], optional("production/lucky_drops.json", "id")]
    dda: Annotated[DdaSettings, File("production/dda.json")]
    blocks: Annotated[list[ForceBlockRow], optional("production/force_block.json", "from_level")]
    special_lucky: Annotated[
        list[SpecialLuckyRow], optional("production/special_lucky.json", "from_level")
    ]
    drop_model: Annotated[DropModelSettings, File("production/drop_model.json")]
    drop_model_pools: Annotated[
        list[DropModelRow], optional("production/drop_model_pools.json", "id")
    ]

    board: Annotated[BoardSettings, File("board/settings.json")]
    start: Annotated[list[StartCellRow], File("board/start.json", "cell")]
    merging: Annotated[MergeSettings, File("board/merging.json")]

    wallet: Annotated[WalletSettings, File("economy/wallet.json")]
    selling: Annotated[SellSettings, File("economy/selling.json")]
    hard_pieces: Annotated[list[HardPieceRow], optional("economy/hard_pieces.json", "from_level")]
    energy_prices: Annotated[list[EnergyPriceRow], File("economy/energy_prices.json", "purchase")]
    warehouse: Annotated[list[WarehouseSlotRow], File("economy/warehouse.json", "slot")]
    shop: Annotated[ShopSettings, File("shop/settings.json")]
    goods: Annotated[list[GoodRow], optional("shop/goods.json", "id")]
    deals: Annotated[list[DealRow], optional("shop/deals.json", "id")]

    orders: Annotated[OrderSettings, File("orders/settings.json")]
    order_sizes: Annotated[list[OrderSizeRow], File("orders/sizes.json", "size")]
    trays: Annotated[list[TrayRow], File("orders/trays.json", "id")]
    strategies: Annotated[list[StrategyRow], File("orders/strategies.json", "id")]
    ranges: Annotated[
        list[RangeRow], File("orders/ranges.json", "group from_level from_state_value")
    ]
    tutorial_orders: Annotated[list[TutorialOrderRow], optional("orders/tutorial.json", "id")]
    order_packs: Annotated[list[OrderPackRow], optional("orders/card_packs.json", "id")]
    customers: Annotated[list[CustomerRow], File("orders/customers.json", "id")]
    tiers: Annotated[list[TierRow], File("orders/tiers.json", "limits tier")]
    reward_base: Annotated[list[RewardBaseRow], File("orders/reward_base.json", "level")]
    adaptive: Annotated[AdaptiveSettings, File("orders/adaptive.json")]
    batches: Annotated[list[BatchRow], File("orders/batches.json", "from_ratio_percent")]
    soft_batches: Annotated[list[SoftBatchRow], optional("orders/soft_batches.json", "batch")]
    waves: Annotated[list[WaveRow], File("orders/waves.json", "id")]
    phases: Annotated[PhaseSettings, File("orders/phases.json")]

    story: Annotated[StorySettings, File("story/settings.json")]
    chapters: Annotated[list[ChapterRow], File("story/chapters.json", "id")]
    build_points: Annotated[list[BuildPointRow], File("story/build_points.json", "id")]
    build_prices: Annotated[list[BuildPriceRow], File("story/build_prices.json", "build")]
    levels: Annotated[list[LevelRow], File("story/levels.json", "level")]
    gates: Annotated[list[GateRow], File("story/gates.json", "id")]
    gate_patterns: Annotated[list[GatePatternRow], File("story/gate_patterns.json", "from_level")]
    welcome: Annotated[list[WelcomeRow], optional("story/new_player.json", "level")]
    unlocks: Annotated[list[UnlockRow], File("story/unlocks.json", "feature")]
    candidates: Annotated[list[CandidateRow], optional("story/test_candidates.json", "id")]
    minigames: Annotated[list[MinigameRow], optional("story/minigames.json", "id form")]
    minigame_cells: Annotated[
        list[MinigameCellRow], optional("story/minigame_cells.json", "minigame form cell")
    ]
    cast: Annotated[list[CastRow], File("story/cast.json", "id")]
    dialogues: Annotated[list[DialogueRow], optional("story/dialogues.json", "id")]
    lines: Annotated[list[LineRow], optional("story/lines.json", "dialogue line")]

    parts: Annotated[list[PartRow], File("scenery/parts.json", "scene object")]
    props: Annotated[list[PropRow], optional("scenery/props.json", "id")]
    slots: Annotated[list[SlotRow], optional("scenery/slots.json", "layout id")]
    palettes: Annotated[list[PaletteRow], optional("scenery/palettes.json", "id")]

    popups: Annotated[list[PopupRow], File("flows/popups.json", "kind flow")]
    rating: Annotated[RatingSettings, File("flows/rating.json")]
    guide: Annotated[GuideSettings, File("flows/guide.json")]
    guide_steps: Annotated[list[GuideStepRow], optional("flows/guide_steps.json", "id")]
    reminding: Annotated[ReminderSettings, File("flows/reminding.json")]
    reminders: Annotated[list[ReminderRow], optional("flows/reminders.json", "kind")]

    player: Annotated[PlayerSettings, File("player/settings.json")]
    looks: Annotated[list[LookRow], File("player/looks.json", "id")]
    name_effects: Annotated[list[NameEffectRow], File("player/name_effects.json", "id")]
    blocked_words: Annotated[list[BlockedWordRow], optional("player/blocked_words.json", "word")]
