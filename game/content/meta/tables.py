"""The tables of the daily systems, each with its file."""

from typing import Annotated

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
from game.content.table_files import File, optional, table_group


@table_group
class MetaTables:
    meta: Annotated[MetaSettings, File("daily/settings.json")]
    goals: Annotated[list[GoalRow], optional("daily/goals.json", "kind")]
    sign_ins: Annotated[list[SignInRow], optional("daily/sign_ins.json", "book round day")]
    greetings: Annotated[list[GreetingRow], optional("daily/greetings.json", "id")]

    chore_rules: Annotated[ChoreSettings, File("chores/settings.json")]
    chore_lists: Annotated[list[ChoreListRow], optional("chores/lists.json", "id")]
    chores: Annotated[list[ChoreRow], optional("chores/chores.json", "id")]
    achievements: Annotated[list[AchievementRow], optional("chores/achievements.json", "id")]

    patrol: Annotated[PatrolSettings, File("patrol/settings.json")]
    patrol_routes: Annotated[list[PatrolRouteRow], optional("patrol/routes.json", "from_chapter")]
    patrol_finds: Annotated[list[PatrolFindRow], optional("patrol/finds.json", "item from_chapter")]
    patrol_luck: Annotated[list[PatrolLuckRow], File("patrol/luck.json", "percent")]

    supplies: Annotated[list[SupplyRow], optional("pouch/supplies.json", "id")]
    bundle_choices: Annotated[
        list[BundleChoiceRow], optional("pouch/bundles.json", "bundle choice")
    ]
    well: Annotated[WellSettings, File("well/settings.json")]
    wish_pools: Annotated[list[WishPoolRow], optional("well/pools.json", "id")]
    wishes: Annotated[list[WishRow], optional("well/prizes.json", "pool prize")]

    companions: Annotated[list[CompanionRow], optional("companions/companions.json", "id")]
    training: Annotated[list[TrainingRow], optional("companions/training.json", "level")]
    skills: Annotated[list[SkillRow], optional("companions/skills.json", "companion trick")]

    friends: Annotated[FriendSettings, File("friends/settings.json")]
    friendship: Annotated[list[FriendshipRow], optional("friends/levels.json", "level")]
    favours: Annotated[list[FavourRow], optional("friends/favours.json", "id")]

    outfits: Annotated[list[OutfitRow], optional("wardrobe/outfits.json", "id")]
    outfit_sets: Annotated[list[OutfitSetRow], optional("wardrobe/sets.json", "id")]
    titles: Annotated[list[TitleRow], optional("wardrobe/titles.json", "id")]
    skins: Annotated[list[SkinRow], optional("wardrobe/skins.json", "id")]
    collections: Annotated[list[CollectionRow], optional("wardrobe/collections.json", "id")]

    market: Annotated[MarketSettings, File("market/settings.json")]
    stalls: Annotated[list[StallRow], optional("market/stalls.json", "id")]
    piggy_banks: Annotated[list[PiggyBankRow], File("market/piggy_banks.json", "tier")]
    stall_goods: Annotated[list[StallGoodRow], optional("market/goods.json", "id")]
    trades: Annotated[list[TradeRow], optional("market/trades.json", "id")]
    point_prizes: Annotated[list[PointPrizeRow], optional("market/points.json", "points")]
