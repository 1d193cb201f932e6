"""The tables of the activities and of the store that sells their offers, each with its file."""

from typing import Annotated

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
from game.content.store import AdvertRow, AdvertSettings, PosterRow, ProductRow
from game.content.table_files import File, optional, table_group


@table_group
class LiveOpsTables:
    liveops: Annotated[LiveOpsSettings, File("events/settings.json")]
    activities: Annotated[list[ActivityRow], optional("events/activities.json", "id")]
    themes: Annotated[list[ThemeRow], optional("events/themes.json", "id")]
    tickets: Annotated[list[TicketRow], optional("events/ticket_rates.json", "id")]
    level_etas: Annotated[list[LevelEtaRow], optional("events/level_hours.json", "from_level")]
    pools: Annotated[list[PoolRow], optional("events/pools.json", "id")]
    pool_pieces: Annotated[list[PoolPieceRow], optional("events/pool_pieces.json", "id")]

    loops: Annotated[list[LoopRow], optional("schedules/loop.json", "id")]
    calendar: Annotated[list[CalendarRow], optional("schedules/calendar.json", "id")]
    lifetimes: Annotated[list[LifetimeRow], optional("schedules/lifetime.json", "id")]
    permanent: Annotated[list[PermanentRow], optional("schedules/permanent.json", "activity")]

    stages: Annotated[list[StageRow], optional("tracks/stages.json", "activity from_level stage")]
    token_tracks: Annotated[list[TokenTrackRow], optional("tracks/token_tracks.json", "id")]
    tokens: Annotated[list[TokenRow], optional("tracks/tokens.json", "id")]
    tasks: Annotated[list[TaskRow], optional("tasks/pool.json", "id")]
    task_groups: Annotated[
        list[TaskGroupRow], optional("tasks/groups.json", "activity window group")
    ]

    rivals: Annotated[list[RivalRow], optional("contests/rivals.json", "activity tier")]
    rival_words: Annotated[list[RivalWordRow], optional("contests/names.json", "id")]
    rankings: Annotated[list[RankingRow], optional("contests/rankings.json", "id")]
    places: Annotated[list[PlaceRow], optional("contests/places.json", "activity last_place")]
    rounds: Annotated[list[RoundRow], optional("contests/rounds.json", "activity round")]
    escapes: Annotated[list[EscapeRow], optional("contests/escapes.json", "id")]
    chambers: Annotated[
        list[ChamberRow], optional("contests/chambers.json", "activity difficulty stage")
    ]

    smiles: Annotated[list[SmileRow], optional("special_orders/smiles.json", "id")]
    smile_marks: Annotated[
        list[SmileMarkRow], optional("special_orders/smile_marks.json", "from_difficulty")
    ]
    smile_budgets: Annotated[
        list[SmileBudgetRow], optional("special_orders/smile_budgets.json", "smiles")
    ]
    smile_returns: Annotated[
        list[SmileReturnRow], optional("special_orders/smile_returns.json", "from_level")
    ]
    smile_batches: Annotated[
        list[SmileBatchRow], File("special_orders/smile_batches.json", "from_level")
    ]
    hoards: Annotated[list[HoardRow], optional("special_orders/hoards.json", "id")]
    hoard_orders: Annotated[
        list[HoardOrderRow], optional("special_orders/hoard_orders.json", "strategy")
    ]
    ladders: Annotated[list[LadderRow], optional("special_orders/ladders.json", "id")]
    rungs: Annotated[list[RungRow], optional("special_orders/rungs.json", "activity rung")]

    side_boards: Annotated[
        list[SideBoardRow], optional("side_boards/boards.json", "activity board")
    ]
    side_cells: Annotated[
        list[SideCellRow], optional("side_boards/cells.json", "activity board cell")
    ]
    side_pieces: Annotated[
        list[SidePieceRow], optional("side_boards/pieces.json", "activity piece")
    ]
    exports: Annotated[list[ExportRow], optional("side_boards/exports.json", "id")]
    trophies: Annotated[list[TrophyRow], optional("side_boards/trophies.json", "id")]
    scenes: Annotated[list[SceneRow], optional("side_boards/scenes.json", "theme scene")]

    dice: Annotated[list[DiceRow], optional("dice/games.json", "id")]
    tiles: Annotated[list[TileRow], optional("dice/tiles.json", "activity tile")]

    albums: Annotated[list[AlbumRow], optional("cards/albums.json", "id")]
    seasons: Annotated[list[SeasonRow], optional("cards/seasons.json", "id")]
    card_sets: Annotated[list[CardSetRow], optional("cards/sets.json", "activity set")]
    cards: Annotated[list[CardRow], optional("cards/cards.json", "activity set card")]
    card_faces: Annotated[list[CardFaceRow], optional("cards/faces.json", "theme set card")]
    star_chests: Annotated[list[StarChestRow], optional("cards/star_chests.json", "chest")]

    pass_stages: Annotated[
        list[PassStageRow], optional("passes/stages.json", "activity leader stage")
    ]
    pass_tasks: Annotated[list[PassTaskRow], optional("passes/tasks.json", "activity deed")]
    pass_tiers: Annotated[list[PassTierRow], optional("passes/tiers.json", "id")]
    offers: Annotated[list[OfferRow], optional("offers/offers.json", "id")]
    packs: Annotated[list[PackRow], optional("offers/packs.json", "id")]
    level_packs: Annotated[
        list[LevelPackRow], optional("offers/level_packs.json", "activity from_level")
    ]
    links: Annotated[list[LinkRow], optional("offers/chains.json", "activity cell")]

    products: Annotated[list[ProductRow], optional("store/products.json", "id")]
    placements: Annotated[list[AdvertRow], optional("store/placements.json", "placement")]
    adverts: Annotated[AdvertSettings, File("store/adverts.json")]
    posters: Annotated[list[PosterRow], File("store/posters.json", "id")]
