"""The tables of the daily systems, indexed. Like Content, it tolerates broken references."""

from operator import attrgetter

from game.base.rows import grouped
from game.base.units import NEVER, SECOND
from game.content.meta.chores import AchievementRow
from game.content.meta.welcome import Greeting
from game.content.tables import Tables


class MetaIndex:
    def __init__(self, tables: Tables) -> None:
        switches = tables.switches
        self.counts_deeds = any(
            (switches.chores, switches.achievements, switches.companions, switches.welcome_boosts)
        )
        self.supplies = {row.id: row for row in tables.supplies}
        choices = sorted(tables.bundle_choices, key=attrgetter("choice"))
        self.bundles = grouped(choices, lambda row: row.bundle)
        self.goals = {row.kind: row for row in tables.goals}

        days = sorted(tables.sign_ins, key=attrgetter("round", "day"))
        self.books = {
            book: list(grouped(rows, lambda row: row.round).values())
            for book, rows in grouped(days, lambda row: row.book).items()
        }
        """By book, its rounds, and in each its days."""
        self.greetings = {row.id: row for row in tables.greetings}
        returner = self.greetings.get(Greeting.RETURNER)
        self.long_absence = returner.absence_s * SECOND if returner else NEVER
        self.chore_lists = {row.id: row for row in tables.chore_lists}
        self.chores = {row.id: row for row in tables.chores}
        self.achievements = {row.id: row for row in tables.achievements}
        self.achievement_chains = _chains(tables.achievements)

        self.pools = {row.id: row for row in tables.wish_pools}
        self.wishes = grouped(sorted(tables.wishes, key=attrgetter("prize")), lambda row: row.pool)
        self.companions = {row.id: row for row in tables.companions}
        self.companion_of_shard = {row.shard: row.id for row in tables.companions}
        self.training = {row.level: row for row in tables.training}
        self.skills = grouped(tables.skills, lambda row: row.companion)
        self.friendship = {row.level: row for row in tables.friendship}
        self.favours = {row.id: row for row in tables.favours}

        self.outfits = {row.id: row for row in tables.outfits}
        self.outfit_sets = {row.id: row for row in tables.outfit_sets}
        self.titles = {row.id: row for row in tables.titles}
        self.skins = {row.id: row for row in tables.skins}
        self.collections = {row.id: row for row in tables.collections}

        self.stalls = {str(row.id): row for row in tables.stalls}
        self.piggy_banks = sorted(tables.piggy_banks, key=attrgetter("tier"))
        self.stall_goods = {row.id: row for row in tables.stall_goods}
        self.trades = {row.id: row for row in tables.trades}
        self.point_prizes = sorted(tables.point_prizes, key=attrgetter("points"))


def _chains(rows: list[AchievementRow]) -> list[list[AchievementRow]]:
    following = {row.after: row for row in rows if row.after}
    chains = [[row] for row in rows if not row.after]
    for chain in chains:
        while chain[-1].id in following:
            chain.append(following.pop(chain[-1].id))
    return chains
