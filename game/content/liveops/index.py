"""The activities' tables, indexed. Like Content, it tolerates broken references."""

from collections import Counter
from collections.abc import Container, Iterable
from operator import attrgetter
from typing import Protocol, TypeVar

from game.base.rows import grouped
from game.content.economy import Rewards
from game.content.liveops.activities import Deed, TicketRow
from game.content.liveops.schedules import IGNORED, WindowRow
from game.content.tables import Tables

Deeds = dict[Deed, int]


class _OfAnActivity(Protocol):
    @property
    def activity(self) -> str: ...


R = TypeVar("R", bound=_OfAnActivity)


def _by_activity(rows: Iterable[R], order: str = "activity") -> dict[str, list[R]]:
    return grouped(sorted(rows, key=attrgetter(order)), lambda row: row.activity)


class LiveOpsIndex:
    def __init__(self, tables: Tables) -> None:
        self.activities = {
            row.id: row for row in sorted(tables.activities, key=lambda row: bool(row.follows))
        }
        """Followers last, as they depend on the others."""
        self.themes = {row.id: row for row in tables.themes}
        self.tickets: dict[str, TicketRow] = {row.id: row for row in tables.tickets}

        self.loops = grouped(
            sorted(tables.loops, key=lambda row: (row.day, row.hour)), lambda row: row.activity
        )
        self.calendar = _by_activity(tables.calendar, "first_day")
        self.lifetimes = _by_activity(tables.lifetimes)
        self.permanent = {row.activity: row for row in tables.permanent}
        rows: tuple[WindowRow, ...]
        rows = (*tables.loops, *tables.calendar, *tables.lifetimes, *tables.permanent)
        self.windows = {row.id: row for row in rows}
        self.windows_of = grouped(rows, lambda row: row.activity.removesuffix(IGNORED))
        """By activity, those that are ignored too."""

        self.stages = _by_activity((row for row in tables.stages if row.enabled), "stage")
        self.token_tracks = {row.id: row for row in tables.token_tracks}
        self.tokens = {row.id: row for row in tables.tokens}
        self.tasks = {row.id: row for row in tables.tasks}
        self.task_groups = _by_activity(tables.task_groups, "group")

        self.rivals = _by_activity(tables.rivals)
        self.rankings = {row.id: row for row in tables.rankings}
        self.places = _by_activity(tables.places, "last_place")
        self.rounds = _by_activity(tables.rounds, "round")
        self.escapes = {row.id: row for row in tables.escapes}
        self.chambers = _by_activity(tables.chambers, "stage")

        self.smiles = {row.id: row for row in tables.smiles}
        self.hoards = {row.id: row for row in tables.hoards}
        self.hoard_orders = _by_activity(tables.hoard_orders)
        self.ladders = {row.id: row for row in tables.ladders}
        self.rungs = _by_activity(tables.rungs, "rung")
        self.pools = {row.id: row for row in tables.pools}
        self.pool_pieces = {
            pool: [row for row in tables.pool_pieces if pool in row.pools] for pool in self.pools
        }

        self.side_boards = _by_activity(tables.side_boards, "board")
        self.side_cells = grouped(tables.side_cells, lambda row: (row.activity, row.board))
        self.side_pieces = _by_activity(tables.side_pieces)
        self.exports = {row.id: row for row in tables.exports}
        self.trophies = _by_activity(tables.trophies)
        self.scenes = grouped(sorted(tables.scenes, key=attrgetter("scene")), attrgetter("theme"))
        self._pieces = {row.id for row in tables.pieces}
        self.theme_of_piece = self._owners_of_pieces(tables)
        """For the pieces that one theme has to itself."""
        self._recycling = {
            theme + row.piece: row.recycle
            for row in tables.side_pieces
            for theme in self.themes_of(row.activity)
        }

        self.dice = {row.id: row for row in tables.dice}
        self.tiles = _by_activity(tables.tiles, "tile")
        self.albums = {row.id: row for row in tables.albums}
        self.seasons = {row.id: row for row in tables.seasons}
        self.card_sets = _by_activity(tables.card_sets, "set")
        self.cards = _by_activity(sorted(tables.cards, key=attrgetter("card")), "set")
        self.star_chests = {row.chest: row for row in tables.star_chests}

        self.pass_stages = _by_activity(tables.pass_stages, "stage")
        self.pass_tasks = _by_activity(tables.pass_tasks)
        self.pass_tiers = _by_activity(tables.pass_tiers)
        self.offers = {row.id: row for row in tables.offers}
        self.packs = _by_activity(tables.packs)
        self.level_packs = _by_activity(tables.level_packs, "from_level")
        self.links = _by_activity(tables.links, "cell")

    def themes_of(self, activity: str) -> list[str]:
        """The themes of its windows, even ignored ones, as a designer may bring one back."""
        return sorted({row.theme for row in self.windows_of.get(activity, ())})

    def piece_for(self, theme: str, role: str) -> str:
        """The piece that plays this role: the theme's own if it has one, or else the shared one."""
        return theme + role if theme + role in self._pieces else role

    def dressed(self, theme: str, rewards: Rewards) -> Rewards:
        """The rewards, with each role replaced by its piece in this theme."""
        return {self.piece_for(theme, item): amount for item, amount in rewards.items()}

    def recycled(self, rewards: Rewards, but_for: Container[str] = ()) -> Rewards:
        """Turns a theme's own pieces into what they pay at the end, but for the themes given."""
        total = Counter[str]()
        for item, amount in rewards.items():
            is_kept = item not in self.theme_of_piece or self.theme_of_piece[item] in but_for
            for part, each in ({item: 1} if is_kept else self._recycling.get(item, {})).items():
                total[part] += each * amount
        return dict(total)

    def _owners_of_pieces(self, tables: Tables) -> dict[str, str]:
        """A theme owns each chain in which it has a piece for some role."""
        chains = {row.id: row.chain for row in tables.pieces}
        themes = {activity: self.themes_of(activity) for activity in self.side_boards}
        owners = {
            chains[theme + row.piece]: theme
            for rows in (tables.side_pieces, tables.side_cells)
            for row in rows
            for theme in themes.get(row.activity, ())
            if theme + row.piece in chains
        }
        return {piece: owners[chain] for piece, chain in chains.items() if chain in owners}
