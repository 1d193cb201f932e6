"""Every table, with the file that holds it."""

from dataclasses import fields
from typing import Annotated, Any, NamedTuple, get_args

from game.base.record import record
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
from game.content.fields import Row
from game.content.flows import (
    GuideSettings,
    GuideStepRow,
    PopupRow,
    RatingSettings,
    ReminderRow,
    ReminderSettings,
)
from game.content.lab import PersonaRow, WarningSettings
from game.content.liveops.activities import (
    ActivityRow,
    LevelEtaRow,
    LiveOpsSettings,
    ThemeRow,
    TicketRow,
)
from game.content.liveops.bundles import PoolPieceRow, PoolRow
from game.content.liveops.card_faces import CardFaceRow
from game.content.liveops.cards import AlbumRow, CardRow, CardSetRow, SeasonRow, StarChestRow
from game.content.liveops.contests import (
    ChamberRow,
    EscapeRow,
    PlaceRow,
    RankingRow,
    RivalRow,
    RivalWordRow,
    RoundRow,
)
from game.content.liveops.dice import DiceRow, TileRow
from game.content.liveops.offers import LevelPackRow, LinkRow, OfferRow, PackRow
from game.content.liveops.passes import PassStageRow, PassTaskRow, PassTierRow
from game.content.liveops.schedules import CalendarRow, LifetimeRow, LoopRow, PermanentRow
from game.content.liveops.side_boards import (
    ExportRow,
    SceneRow,
    SideBoardRow,
    SideCellRow,
    SidePieceRow,
    TrophyRow,
)
from game.content.liveops.special_orders import (
    HoardOrderRow,
    HoardRow,
    LadderRow,
    RungRow,
    SmileBatchRow,
    SmileBudgetRow,
    SmileMarkRow,
    SmileReturnRow,
    SmileRow,
)
from game.content.liveops.tracks import StageRow, TaskGroupRow, TaskRow, TokenRow, TokenTrackRow
from game.content.meta.chores import AchievementRow, ChoreListRow, ChoreRow, ChoreSettings
from game.content.meta.companions import CompanionRow, SkillRow, TrainingRow
from game.content.meta.friends import FavourRow, FriendSettings, FriendshipRow
from game.content.meta.goals import GoalRow, MetaSettings
from game.content.meta.market import (
    MarketSettings,
    PiggyBankRow,
    PointPrizeRow,
    StallGoodRow,
    StallRow,
    TradeRow,
)
from game.content.meta.patrol import PatrolFindRow, PatrolLuckRow, PatrolRouteRow, PatrolSettings
from game.content.meta.perks import CollectionRow, OutfitRow, OutfitSetRow, SkinRow, TitleRow
from game.content.meta.pouch import BundleChoiceRow, SupplyRow
from game.content.meta.welcome import GreetingRow, SignInRow
from game.content.meta.well import WellSettings, WishPoolRow, WishRow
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
from game.content.store import AdvertRow, AdvertSettings, PosterRow, ProductRow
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


class File(NamedTuple):
    path: str
    key: str = ""
    """The fields, between spaces, that no two rows share. A table of settings has none."""
    may_be_empty: bool = False


@record
class Tables:
    switches: Annotated[Switches, File("switches.json")]
    pieces: Annotated[list[PieceRow], File("pieces/pieces.json", "id")]
    generators: Annotated[list[GeneratorRow], File("pieces/generators.json", "id")]
    resources: Annotated[list[ResourceRow], File("pieces/resources.json", "id", True)]
    chests: Annotated[list[ChestRow], File("pieces/chests.json", "id", True)]
    choice_chests: Annotated[list[ChoiceChestRow], File("pieces/choice_chests.json", "id", True)]
    card_packs: Annotated[list[CardPackRow], File("pieces/card_packs.json", "id", True)]
    tools: Annotated[list[ToolRow], File("pieces/tools.json", "id", True)]
    patches: Annotated[list[PatchRow], File("production/patches.json", "id", True)]
    boosts: Annotated[list[BoostRow], File("production/boosts.json", "multiplier", True)]
    draw: Annotated[DrawSettings, File("production/draw.json")]
    lucky: Annotated[LuckySettings, File("production/lucky.json")]
    lucky_drops: Annotated[list[LuckyRow], File("production/lucky_drops.json", "id", True)]
    dda: Annotated[DdaSettings, File("production/dda.json")]
    blocks: Annotated[list[ForceBlockRow], File("production/force_block.json", "from_level", True)]
    special_lucky: Annotated[
        list[SpecialLuckyRow], File("production/special_lucky.json", "from_level", True)
    ]
    drop_model: Annotated[DropModelSettings, File("production/drop_model.json")]
    drop_model_pools: Annotated[
        list[DropModelRow], File("production/drop_model_pools.json", "id", True)
    ]
    board: Annotated[BoardSettings, File("board/settings.json")]
    start: Annotated[list[StartCellRow], File("board/start.json", "cell")]
    merging: Annotated[MergeSettings, File("board/merging.json")]
    wallet: Annotated[WalletSettings, File("economy/wallet.json")]
    selling: Annotated[SellSettings, File("economy/selling.json")]
    hard_pieces: Annotated[list[HardPieceRow], File("economy/hard_pieces.json", "from_level", True)]
    energy_prices: Annotated[list[EnergyPriceRow], File("economy/energy_prices.json", "purchase")]
    warehouse: Annotated[list[WarehouseSlotRow], File("economy/warehouse.json", "slot")]
    shop: Annotated[ShopSettings, File("shop/settings.json")]
    goods: Annotated[list[GoodRow], File("shop/goods.json", "id", True)]
    deals: Annotated[list[DealRow], File("shop/deals.json", "id", True)]
    orders: Annotated[OrderSettings, File("orders/settings.json")]
    order_sizes: Annotated[list[OrderSizeRow], File("orders/sizes.json", "size")]
    trays: Annotated[list[TrayRow], File("orders/trays.json", "id")]
    strategies: Annotated[list[StrategyRow], File("orders/strategies.json", "id")]
    ranges: Annotated[
        list[RangeRow], File("orders/ranges.json", "group from_level from_state_value")
    ]
    tutorial_orders: Annotated[list[TutorialOrderRow], File("orders/tutorial.json", "id", True)]
    order_packs: Annotated[list[OrderPackRow], File("orders/card_packs.json", "id", True)]
    customers: Annotated[list[CustomerRow], File("orders/customers.json", "id")]
    tiers: Annotated[list[TierRow], File("orders/tiers.json", "limits tier")]
    reward_base: Annotated[list[RewardBaseRow], File("orders/reward_base.json", "level")]
    adaptive: Annotated[AdaptiveSettings, File("orders/adaptive.json")]
    batches: Annotated[list[BatchRow], File("orders/batches.json", "from_ratio_percent")]
    soft_batches: Annotated[list[SoftBatchRow], File("orders/soft_batches.json", "batch", True)]
    waves: Annotated[list[WaveRow], File("orders/waves.json", "id")]
    phases: Annotated[PhaseSettings, File("orders/phases.json")]
    story: Annotated[StorySettings, File("story/settings.json")]
    chapters: Annotated[list[ChapterRow], File("story/chapters.json", "id")]
    build_points: Annotated[list[BuildPointRow], File("story/build_points.json", "id")]
    build_prices: Annotated[list[BuildPriceRow], File("story/build_prices.json", "build")]
    levels: Annotated[list[LevelRow], File("story/levels.json", "level")]
    gates: Annotated[list[GateRow], File("story/gates.json", "id")]
    gate_patterns: Annotated[list[GatePatternRow], File("story/gate_patterns.json", "from_level")]
    welcome: Annotated[list[WelcomeRow], File("story/new_player.json", "level", True)]
    unlocks: Annotated[list[UnlockRow], File("story/unlocks.json", "feature")]
    candidates: Annotated[list[CandidateRow], File("story/test_candidates.json", "id", True)]
    minigames: Annotated[list[MinigameRow], File("story/minigames.json", "id form", True)]
    minigame_cells: Annotated[
        list[MinigameCellRow], File("story/minigame_cells.json", "minigame form cell", True)
    ]
    cast: Annotated[list[CastRow], File("story/cast.json", "id")]
    dialogues: Annotated[list[DialogueRow], File("story/dialogues.json", "id", True)]
    lines: Annotated[list[LineRow], File("story/lines.json", "dialogue line", True)]
    parts: Annotated[list[PartRow], File("scenery/parts.json", "scene object")]
    props: Annotated[list[PropRow], File("scenery/props.json", "id", True)]
    slots: Annotated[list[SlotRow], File("scenery/slots.json", "layout id", True)]
    palettes: Annotated[list[PaletteRow], File("scenery/palettes.json", "id", True)]
    popups: Annotated[list[PopupRow], File("flows/popups.json", "kind flow")]
    rating: Annotated[RatingSettings, File("flows/rating.json")]
    guide: Annotated[GuideSettings, File("flows/guide.json")]
    guide_steps: Annotated[list[GuideStepRow], File("flows/guide_steps.json", "id", True)]
    reminding: Annotated[ReminderSettings, File("flows/reminding.json")]
    reminders: Annotated[list[ReminderRow], File("flows/reminders.json", "kind", True)]
    player: Annotated[PlayerSettings, File("player/settings.json")]
    looks: Annotated[list[LookRow], File("player/looks.json", "id")]
    name_effects: Annotated[list[NameEffectRow], File("player/name_effects.json", "id")]
    blocked_words: Annotated[list[BlockedWordRow], File("player/blocked_words.json", "word", True)]
    liveops: Annotated[LiveOpsSettings, File("events/settings.json")]
    activities: Annotated[list[ActivityRow], File("events/activities.json", "id", True)]
    themes: Annotated[list[ThemeRow], File("events/themes.json", "id", True)]
    tickets: Annotated[list[TicketRow], File("events/ticket_rates.json", "id", True)]
    level_etas: Annotated[list[LevelEtaRow], File("events/level_hours.json", "from_level", True)]
    pools: Annotated[list[PoolRow], File("events/pools.json", "id", True)]
    pool_pieces: Annotated[list[PoolPieceRow], File("events/pool_pieces.json", "id", True)]
    loops: Annotated[list[LoopRow], File("schedules/loop.json", "id", True)]
    calendar: Annotated[list[CalendarRow], File("schedules/calendar.json", "id", True)]
    lifetimes: Annotated[list[LifetimeRow], File("schedules/lifetime.json", "id", True)]
    permanent: Annotated[list[PermanentRow], File("schedules/permanent.json", "activity", True)]
    stages: Annotated[list[StageRow], File("tracks/stages.json", "activity from_level stage", True)]
    token_tracks: Annotated[list[TokenTrackRow], File("tracks/token_tracks.json", "id", True)]
    tokens: Annotated[list[TokenRow], File("tracks/tokens.json", "id", True)]
    tasks: Annotated[list[TaskRow], File("tasks/pool.json", "id", True)]
    task_groups: Annotated[
        list[TaskGroupRow], File("tasks/groups.json", "activity window group", True)
    ]
    rivals: Annotated[list[RivalRow], File("contests/rivals.json", "activity tier", True)]
    rival_words: Annotated[list[RivalWordRow], File("contests/names.json", "id", True)]
    rankings: Annotated[list[RankingRow], File("contests/rankings.json", "id", True)]
    places: Annotated[list[PlaceRow], File("contests/places.json", "activity last_place", True)]
    rounds: Annotated[list[RoundRow], File("contests/rounds.json", "activity round", True)]
    escapes: Annotated[list[EscapeRow], File("contests/escapes.json", "id", True)]
    chambers: Annotated[
        list[ChamberRow], File("contests/chambers.json", "activity difficulty stage", True)
    ]
    smiles: Annotated[list[SmileRow], File("special_orders/smiles.json", "id", True)]
    smile_marks: Annotated[
        list[SmileMarkRow], File("special_orders/smile_marks.json", "from_difficulty", True)
    ]
    smile_budgets: Annotated[
        list[SmileBudgetRow], File("special_orders/smile_budgets.json", "smiles", True)
    ]
    smile_returns: Annotated[
        list[SmileReturnRow], File("special_orders/smile_returns.json", "from_level", True)
    ]
    smile_batches: Annotated[
        list[SmileBatchRow], File("special_orders/smile_batches.json", "from_level")
    ]
    hoards: Annotated[list[HoardRow], File("special_orders/hoards.json", "id", True)]
    hoard_orders: Annotated[
        list[HoardOrderRow], File("special_orders/hoard_orders.json", "strategy", True)
    ]
    ladders: Annotated[list[LadderRow], File("special_orders/ladders.json", "id", True)]
    rungs: Annotated[list[RungRow], File("special_orders/rungs.json", "activity rung", True)]
    side_boards: Annotated[
        list[SideBoardRow], File("side_boards/boards.json", "activity board", True)
    ]
    side_cells: Annotated[
        list[SideCellRow], File("side_boards/cells.json", "activity board cell", True)
    ]
    side_pieces: Annotated[
        list[SidePieceRow], File("side_boards/pieces.json", "activity piece", True)
    ]
    exports: Annotated[list[ExportRow], File("side_boards/exports.json", "id", True)]
    trophies: Annotated[list[TrophyRow], File("side_boards/trophies.json", "id", True)]
    scenes: Annotated[list[SceneRow], File("side_boards/scenes.json", "theme scene", True)]
    dice: Annotated[list[DiceRow], File("dice/games.json", "id", True)]
    tiles: Annotated[list[TileRow], File("dice/tiles.json", "activity tile", True)]
    albums: Annotated[list[AlbumRow], File("cards/albums.json", "id", True)]
    seasons: Annotated[list[SeasonRow], File("cards/seasons.json", "id", True)]
    card_sets: Annotated[list[CardSetRow], File("cards/sets.json", "activity set", True)]
    cards: Annotated[list[CardRow], File("cards/cards.json", "activity set card", True)]
    card_faces: Annotated[list[CardFaceRow], File("cards/faces.json", "theme set card", True)]
    star_chests: Annotated[list[StarChestRow], File("cards/star_chests.json", "chest", True)]
    pass_stages: Annotated[
        list[PassStageRow], File("passes/stages.json", "activity leader stage", True)
    ]
    pass_tasks: Annotated[list[PassTaskRow], File("passes/tasks.json", "activity deed", True)]
    pass_tiers: Annotated[list[PassTierRow], File("passes/tiers.json", "id", True)]
    offers: Annotated[list[OfferRow], File("offers/offers.json", "id", True)]
    packs: Annotated[list[PackRow], File("offers/packs.json", "id", True)]
    level_packs: Annotated[
        list[LevelPackRow], File("offers/level_packs.json", "activity from_level", True)
    ]
    links: Annotated[list[LinkRow], File("offers/chains.json", "activity cell", True)]
    products: Annotated[list[ProductRow], File("store/products.json", "id", True)]
    placements: Annotated[list[AdvertRow], File("store/placements.json", "placement", True)]
    adverts: Annotated[AdvertSettings, File("store/adverts.json")]
    posters: Annotated[list[PosterRow], File("store/posters.json", "id")]
    meta: Annotated[MetaSettings, File("daily/settings.json")]
    goals: Annotated[list[GoalRow], File("daily/goals.json", "kind", True)]
    sign_ins: Annotated[list[SignInRow], File("daily/sign_ins.json", "book round day", True)]
    greetings: Annotated[list[GreetingRow], File("daily/greetings.json", "id", True)]
    chore_rules: Annotated[ChoreSettings, File("chores/settings.json")]
    chore_lists: Annotated[list[ChoreListRow], File("chores/lists.json", "id", True)]
    chores: Annotated[list[ChoreRow], File("chores/chores.json", "id", True)]
    achievements: Annotated[list[AchievementRow], File("chores/achievements.json", "id", True)]
    patrol: Annotated[PatrolSettings, File("patrol/settings.json")]
    patrol_routes: Annotated[list[PatrolRouteRow], File("patrol/routes.json", "from_chapter", True)]
    patrol_finds: Annotated[
        list[PatrolFindRow], File("patrol/finds.json", "item from_chapter", True)
    ]
    patrol_luck: Annotated[list[PatrolLuckRow], File("patrol/luck.json", "percent")]
    supplies: Annotated[list[SupplyRow], File("pouch/supplies.json", "id", True)]
    bundle_choices: Annotated[
        list[BundleChoiceRow], File("pouch/bundles.json", "bundle choice", True)
    ]
    well: Annotated[WellSettings, File("well/settings.json")]
    wish_pools: Annotated[list[WishPoolRow], File("well/pools.json", "id", True)]
    wishes: Annotated[list[WishRow], File("well/prizes.json", "pool prize", True)]
    companions: Annotated[list[CompanionRow], File("companions/companions.json", "id", True)]
    training: Annotated[list[TrainingRow], File("companions/training.json", "level", True)]
    skills: Annotated[list[SkillRow], File("companions/skills.json", "companion trick", True)]
    friends: Annotated[FriendSettings, File("friends/settings.json")]
    friendship: Annotated[list[FriendshipRow], File("friends/levels.json", "level", True)]
    favours: Annotated[list[FavourRow], File("friends/favours.json", "id", True)]
    outfits: Annotated[list[OutfitRow], File("wardrobe/outfits.json", "id", True)]
    outfit_sets: Annotated[list[OutfitSetRow], File("wardrobe/sets.json", "id", True)]
    titles: Annotated[list[TitleRow], File("wardrobe/titles.json", "id", True)]
    skins: Annotated[list[SkinRow], File("wardrobe/skins.json", "id", True)]
    collections: Annotated[list[CollectionRow], File("wardrobe/collections.json", "id", True)]
    market: Annotated[MarketSettings, File("market/settings.json")]
    stalls: Annotated[list[StallRow], File("market/stalls.json", "id", True)]
    piggy_banks: Annotated[list[PiggyBankRow], File("market/piggy_banks.json", "tier")]
    stall_goods: Annotated[list[StallGoodRow], File("market/goods.json", "id", True)]
    trades: Annotated[list[TradeRow], File("market/trades.json", "id", True)]
    point_prizes: Annotated[list[PointPrizeRow], File("market/points.json", "points", True)]
    personas: Annotated[list[PersonaRow], File("lab/personas.json", "id")]
    warnings: Annotated[WarningSettings, File("lab/warnings.json")]


class Table(NamedTuple):
    model: type[Row]
    file: File


def _table(annotation: Any) -> Table:
    shape, file = get_args(annotation)
    return Table(get_args(shape)[0] if file.key else shape, file)


TABLES = {field.name: _table(field.type) for field in fields(Tables)}
