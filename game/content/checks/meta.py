"""The daily systems: what they give and take exists, and whatever they ask for can be done."""

from collections import Counter
from collections.abc import Iterable

from game.base.rows import grouped
from game.content.checks.market import check_market
from game.content.checks.report import Report
from game.content.content import Content
from game.content.economy import CURRENCIES
from game.content.liveops.activities import Deed
from game.content.meta.chores import AchievementRow, ChoreRow
from game.content.meta.companions import CompanionRow, SkillRow, Trick
from game.content.meta.pouch import SupplyRow
from game.content.meta.welcome import Greeting
from game.content.meta.well import Rarity
from game.content.player import GARMENTS, LookKind

_WITH_REWARDS = (
    "bundle_choices",
    "sign_ins",
    "chore_lists",
    "chores",
    "achievements",
    "friendship",
    "stall_goods",
    "trades",
    "point_prizes",
)


def check_meta(content: Content, report: Report) -> None:
    for table in _WITH_REWARDS:
        for row in getattr(content.tables, table):
            report.require_rewards(row, row.rewards)
    _check_pouch(content, report)
    _check_welcome(content, report)
    _check_chores(content, report)
    _check_patrol(content, report)
    _check_well(content, report)
    _check_companions(content, report)
    _check_friends(content, report)
    _check_wardrobe(content, report)
    check_market(content, report)


def _check_pouch(content: Content, report: Report) -> None:
    tables = content.tables
    named: tuple[SupplyRow | CompanionRow, ...] = (*tables.supplies, *tables.companions)
    uses = Counter([*CURRENCIES, *content.pieces, *content.looks, *(row.id for row in named)])
    for row in named:
        if uses[row.id] > 1:
            report.add(row, "id", "is the id of something else that can be a reward")
    for choices in content.meta.bundles.values():
        report.require_supplies(choices[0], "bundle")
        report.require_numbered(choices, "choice")
        if all(row.rewards.keys() <= content.looks.keys() for row in choices):
            report.add(choices[-1], "rewards", "the bundle needs a choice that is not a look")
    for choice in tables.bundle_choices:
        if choice.bundle in _unpacked(content, choice.rewards):
            report.add(choice, "rewards", f"leads back to {choice.bundle}, so it never runs out")


def _unpacked(content: Content, items: Iterable[str]) -> set[str]:
    """These, and all that the bundles among them can be opened for."""
    found, waiting = set[str](), list(items)
    while waiting:
        if (item := waiting.pop()) not in found:
            found.add(item)
            waiting += (one for row in content.meta.bundles.get(item, ()) for one in row.rewards)
    return found


def _check_welcome(content: Content, report: Report) -> None:
    for rounds in content.meta.books.values():
        report.require_numbered([days[0] for days in rounds], "round")
        for days in rounds:
            report.require_numbered(days, "day")
    undated = [row.id for row in content.tables.chore_lists if not row.days]
    for row in content.tables.greetings:
        report.require_field(row, "chores", undated, "list of chores with 0 days called")
        if bool(row.absence_s) != (row.id is Greeting.RETURNER):
            report.add(row, "absence_s", "belongs to returner, and that needs it")


def _check_chores(content: Content, report: Report) -> None:
    tables, index = content.tables, content.meta
    counting: tuple[ChoreRow | AchievementRow | SkillRow, ...]
    counting = (*tables.chores, *tables.achievements, *tables.skills)
    for row in counting:
        if row.deed is Deed.VISITS:
            report.add(row, "deed", "only activities count visits; sign_ins is the nearest")
    for chore in tables.chores:
        report.require_field(chore, "list", index.chore_lists, "list of chores")
    chained = {row.id for chain in index.achievement_chains for row in chain}
    for row in tables.achievements:
        report.require_field(row, "after", index.achievements, "achievement")
        if row.id not in chained and row.after in index.achievements:
            report.add(row, "after", "a chain must have a first, and must not fork")


def _check_patrol(content: Content, report: Report) -> None:
    settings = content.tables.patrol
    for field in ("most_s", "quick_s"):
        if getattr(settings, field) < settings.cycle_s:
            report.add(settings, field, "must be at least cycle_s")
    for find in content.tables.patrol_finds:
        report.require_rewards(find, {find.item: find.most}, "item")


def _check_well(content: Content, report: Report) -> None:
    settings, index = content.tables.well, content.meta
    report.require_supplies(settings, "ticket")
    report.require_rewards(settings, settings.duplicate_look, "duplicate_look")
    for pool in content.tables.wish_pools:
        if not any(row.rarity is Rarity.GRAND for row in index.wishes.get(pool.id, ())):
            report.add(pool, "pity", "the pool needs a grand prize")
    for rows in index.wishes.values():
        report.require_field(rows[0], "pool", index.pools, "pool")
        report.require_numbered(rows, "prize")
        for row in rows:
            report.require_rewards(row, dict.fromkeys(row.items, row.amount), "items")


def _check_companions(content: Content, report: Report) -> None:
    tables, index = content.tables, content.meta
    report.require_numbered(tables.training, "level")
    for row in tables.companions:
        report.require_supplies(row, "shard")
        report.require_rewards(row, row.duplicate, "duplicate")
        if not index.companions.keys().isdisjoint(row.duplicate):
            report.add(row, "duplicate", "must not be a companion")
        if not any(skill.from_level == 1 for skill in index.skills.get(row.id, ())):
            report.add(row, "id", "needs a skill from level 1")
    for skill in tables.skills:
        report.require_field(skill, "companion", index.companions, "companion")
        if skill.trick in (Trick.TWIN, Trick.LIFT) and skill.deed is not Deed.DROPS:
            report.add(skill, "deed", f"must be drops, as {skill.trick} works on one")
        elif skill.deed is Deed.TRICKS:
            report.add(skill, "deed", "would set itself off without end")


def _check_friends(content: Content, report: Report) -> None:
    tables = content.tables
    customers = [row.id for row in tables.customers]
    report.require(tables.friends, "friends", tables.friends.friends, customers, "customer")
    report.require_supplies(tables.friends, "treat", "thanks")
    report.require_numbered(tables.friendship, "level")


def _check_wardrobe(content: Content, report: Report) -> None:
    tables, index = content.tables, content.meta
    kinds = grouped(tables.looks, lambda row: row.kind)
    of_kind = {kind: [row.id for row in kinds.get(kind, ())] for kind in LookKind}
    garments = [look for kind in GARMENTS for look in of_kind[kind]]
    for outfit in tables.outfits:
        report.require_field(outfit, "id", garments, "garment")
        report.require_field(outfit, "set", index.outfit_sets, "set")
    for title in tables.titles:
        report.require_field(title, "id", of_kind[LookKind.TITLE], "title")
    for look in kinds.get(LookKind.TITLE, ()):
        report.require_field(look, "id", index.titles, "row in the table of titles for")
    for skin in tables.skins:
        report.require_field(skin, "id", of_kind[LookKind.SKIN], "skin")
    tops = dict.fromkeys((*content.pieces, *content.looks), 1)
    tops |= dict.fromkeys(index.companions, len(index.training) + 1)
    tops |= dict.fromkeys(tables.friends.friends, len(index.friendship))
    for row in tables.collections:
        report.require(row, "needs", row.needs, tops, "pet, friend, look or piece")
        for need in (need for need, level in row.needs.items() if level > tops.get(need, level)):
            report.add(row, "needs", f"{need} goes no higher than {tops[need]}")
