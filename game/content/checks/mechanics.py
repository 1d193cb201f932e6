"""Each activity has the rows that its mechanic reads, and each such row has its activity."""

from itertools import chain

from game.base.rows import grouped
from game.base.units import DAY, ceil_div
from game.content.checks.contests import check_contests
from game.content.checks.report import Report
from game.content.content import Content
from game.content.liveops.activities import OFFERS, Deed, Mechanic
from game.content.liveops.tracks import StageRow, TaskGroupRow
from game.content.tables import TABLES

_NEEDS = {
    Mechanic.TRACK: ("stages",),
    Mechanic.TOKEN_TRACK: ("stages", "token_tracks", "tokens"),
    Mechanic.FRENZY: ("stages",),
    Mechanic.TASKS: ("task_groups",),
    Mechanic.RANKING: ("rankings", "rivals", "places"),
    Mechanic.RACE: ("rounds", "rivals"),
    Mechanic.ESCAPE: ("escapes", "chambers"),
    Mechanic.SMILES: ("smiles",),
    Mechanic.CHEST_ORDERS: ("hoards", "hoard_orders"),
    Mechanic.LADDER: ("ladders", "rungs"),
    Mechanic.LOGIN: ("stages",),
    Mechanic.PASS: ("pass_stages",),
    Mechanic.BOARDS: ("side_boards", "side_pieces"),
    Mechanic.SEASON: ("side_boards", "side_pieces", "stages", "tokens"),
    Mechanic.DICE: ("dice", "tiles", "stages"),
    Mechanic.ALBUM: ("albums", "card_sets", "cards"),
    Mechanic.PACK: ("offers", "packs"),
    Mechanic.LEVEL_PACKS: ("offers", "packs", "level_packs"),
    Mechanic.ROTATING_PACKS: ("offers", "packs"),
    Mechanic.CHAIN: ("links",),
}
_MAY_HAVE = {
    Mechanic.TASKS: ("stages",),
    Mechanic.PASS: ("pass_tasks", "pass_tiers", "offers"),
    Mechanic.BOARDS: ("side_cells",),
    Mechanic.SEASON: ("side_cells", "trophies", "pass_stages", "pass_tiers", "links"),
}
_WITH_NO_SOURCES = (
    *(Mechanic.TASKS, Mechanic.SMILES, Mechanic.CHEST_ORDERS, Mechanic.LADDER),
    *(Mechanic.LOGIN, Mechanic.ALBUM, *OFFERS),
)
_WITH_NO_END = (Mechanic.RANKING, Mechanic.SMILES, Mechanic.CHEST_ORDERS, Mechanic.PASS, *OFFERS)


def check_mechanics(content: Content, report: Report) -> None:
    for table in dict.fromkeys(chain(*_NEEDS.values(), *_MAY_HAVE.values())):
        _check_owners(content, report, table)
    for row in content.tables.activities:
        needs_sources = row.mechanic not in _WITH_NO_SOURCES
        if bool(row.sources) != needs_sources and row.mechanic is not Mechanic.PASS:
            verb = "takes none" if row.sources else "needs at least one"
            report.add(row, "sources", f"the mechanic {row.mechanic} {verb}")
        if row.mechanic is Mechanic.TOKEN_TRACK and Deed.TOKENS in row.sources:
            report.add(row, "sources", "tokens cannot pay for tokens")
        if Deed.VISITS in row.sources:
            report.add(row, "sources", "visits count in tasks only")
        if row.grand_prize and row.mechanic in _WITH_NO_END:
            report.add(row, "grand_prize", f"the mechanic {row.mechanic} has nothing to finish")
    _check_stages(content, report)
    _check_tokens(content, report)
    for game in content.tables.dice:
        report.require_numbered(content.liveops.tiles.get(game.id, []), "tile")
    _check_tasks(content, report)
    check_contests(content, report)
    _check_special_orders(content, report)


def _check_owners(content: Content, report: Report, table: str) -> None:
    activities, file = content.liveops.activities, TABLES[table].file
    field = "activity" if "activity" in TABLES[table].model.model_fields else "id"
    owned = grouped(getattr(content.tables, table), lambda row: str(getattr(row, field)))
    for owner, (row, *_) in owned.items():
        report.require_field(row, field, activities, "activity")
        mechanic = activities[owner].mechanic if owner in activities else None
        if mechanic and table not in (*_NEEDS[mechanic], *_MAY_HAVE.get(mechanic, ())):
            report.add(row, field, f"{owner} has the mechanic {mechanic}, which does not read this")
    for activity in activities.values():
        rows = [row for row in owned.get(activity.id, ()) if getattr(row, "enabled", True)]
        if table in _NEEDS[activity.mechanic] and not rows:
            report.add(activity, "mechanic", f"{activity.mechanic} needs rows in {file.path}")


def _check_stages(content: Content, report: Report) -> None:
    index = content.liveops
    for stages in index.stages.values():
        bands = grouped(stages, lambda row: row.from_level)
        if 1 not in bands:
            report.add(stages[0], "from_level", "the activity needs stages from level 1")
        for band in bands.values():
            report.require_numbered(band, "stage")
            for early in (row for row in band[:-1] if row.repeats):
                report.add(early, "repeats", "only the last stage can repeat")
    for row in content.tables.stages:
        _check_stage(content, report, row)


def _check_stage(content: Content, report: Report, row: StageRow) -> None:
    activity = content.liveops.activities.get(row.activity)
    report.require_rewards(row, row.rewards)
    report.require_field(row, "pool", content.liveops.pools, "pool")
    if bool(row.pool) != bool(row.budget or row.return_percent):
        report.add(row, "pool", "goes with a budget or a return_percent, and they need one")
    if not row.rewards and not row.pool:
        report.add(row, "rewards", "the stage gives nothing")
    if row.return_percent and activity and activity.mechanic is not Mechanic.FRENZY:
        report.add(row, "return_percent", "belongs to the mechanic frenzy")


def _check_tokens(content: Content, report: Report) -> None:
    tokens = content.liveops.tokens
    for row in tokens.values():
        if not row.tickets and row.activity in content.liveops.token_tracks:
            report.add(row, "tickets", "must be above zero on a token track")
        higher = content.merges_into.get(row.id)
        if higher and (higher not in tokens or tokens[higher].activity != row.activity):
            report.add(row, "id", f"merges into {higher}, which needs a row of the same activity")


def _check_tasks(content: Content, report: Report) -> None:
    index = content.liveops
    for task in content.tables.tasks:
        report.require_rewards(task, task.rewards)
    for group in content.tables.task_groups:
        report.require(group, "tasks", group.tasks, index.tasks, "task")
        own = [window.id for window in index.windows_of.get(group.activity, ())]
        report.require_field(group, "window", own, f"window of {group.activity} called")
        if not group.tasks or len(set(group.tasks)) < len(group.tasks):
            report.add(group, "tasks", "needs at least one task, and none twice")
        if 0 < (last_day := _longest_run_in_days(content, group)) < group.day:
            report.add(group, "day", f"never comes, as no run lasts past day {last_day}")
    for activity, groups in index.task_groups.items():
        tasks = [index.tasks.get(id) for group in groups if not group.window for id in group.tasks]
        most = sum(task.points for task in tasks if task)
        stages = index.stages.get(activity, [])
        if all(tasks) and sum(row.points for row in stages if row.from_level == 1) > most:
            report.add(stages[-1], "points", f"is out of reach: the tasks give {most} in all")
        if all(group.window for group in groups):
            report.add(groups[0], "window", "the activity needs a group with no window")


def _longest_run_in_days(content: Content, group: TaskGroupRow) -> int:
    """Among the runs with this group. Zero if one has no end. A follower ends with its leader."""
    index = content.liveops
    activity = index.activities.get(group.activity)
    if activity and activity.follows:
        windows = [one for name in activity.follows for one in index.windows_of.get(name, ())]
    else:
        own = index.windows_of.get(group.activity, [])
        windows = [one for one in own if group.window in (None, one.id)]
    lengths = [window.length for window in windows]
    return ceil_div(max(lengths), DAY) if lengths and all(lengths) else 0


def _check_special_orders(content: Content, report: Report) -> None:
    index = content.liveops
    for smiles in content.tables.smiles:
        report.require_field(smiles, "pool", index.pools, "pool")
    for batch in content.tables.smile_batches:
        if not 10 <= batch.average_tenths <= 10 * batch.most_smiles:
            report.add(batch, "average_tenths", "must be from 10 to ten times most_smiles")
    for order in content.tables.hoard_orders:
        report.require_field(order, "strategy", content.strategies, "strategy")
        report.require_field(order, "pool", index.pools, "pool")
    for rungs in index.rungs.values():
        report.require_numbered(rungs, "rung")
