"""Passes and offers: what they sell is in the store, and what they give exists."""

from itertools import pairwise

from game.base.rows import grouped
from game.content.checks.report import Report
from game.content.checks.roles import require_dressed, require_roles
from game.content.content import Content
from game.content.fields import Row
from game.content.liveops.activities import ActivityRow, Mechanic
from game.content.liveops.offers import OfferRow
from game.content.liveops.passes import PassStageRow

_TIMED = (Mechanic.LEVEL_PACKS, Mechanic.ROTATING_PACKS)
_ONLY_FOR = {
    **dict.fromkeys(("most_at_once", "most_waiting"), Mechanic.LEVEL_PACKS),
    **dict.fromkeys(("daily_popups", "daily_limit"), Mechanic.ROTATING_PACKS),
}


def check_sales(content: Content, report: Report) -> None:
    tables = content.tables
    for track in grouped(tables.pass_stages, lambda row: (row.activity, row.leader)).values():
        _check_track(content, report, sorted(track, key=lambda row: row.stage))
    for activity in tables.activities:
        _check_pass(content, report, activity)
    _check_tiers(content, report)
    for pack in tables.packs:
        _require_product(content, report, pack, "id")
        report.require_rewards(pack, pack.rewards)
        report.require_pieces(pack, "extras")
        seller = content.liveops.activities.get(pack.activity)
        if pack.extras and seller and seller.mechanic is not Mechanic.ROTATING_PACKS:
            report.add(pack, "extras", f"belongs to the mechanic {Mechanic.ROTATING_PACKS}")
    for band in tables.level_packs:
        report.require_field(
            band, "product", _sold_by(content, band.activity), "pack of this offer,"
        )
    for offer in tables.offers:
        _check_offer(content, report, offer)
    _check_chains(content, report)


def _require_product(content: Content, report: Report, row: Row, field: str) -> None:
    report.require_field(row, field, content.catalogue, "product")
    if (product := content.catalogue.get(getattr(row, field))) and product.rewards:
        report.add(row, field, "has rewards of its own, and so is on the shop's shelf")


def _sold_by(content: Content, activity: str) -> list[str]:
    index = content.liveops
    tiers = [row.id for row in index.pass_tiers.get(activity, ()) if not row.upgrades]
    return tiers + [row.id for row in index.packs.get(activity, ())]


def _check_track(content: Content, report: Report, rows: list[PassStageRow]) -> None:
    index, first = content.liveops, rows[0]
    follows = index.activities[first.activity].follows if first.activity in index.activities else ()
    report.require_numbered(rows, "stage")
    report.require_field(first, "leader", follows, f"activity that {first.activity} follows,")
    hosts = [first.leader] if first.leader else follows or [first.activity]
    for row in rows:
        for host in hosts:
            _check_stage(content, report, row, host)
        if row.repeats and (row is first or row is not rows[-1] or not row.points):
            report.add(row, "repeats", "is for the last stage of several, and needs points")
    for lower, higher in pairwise(row for row in rows if not row.piece and not row.repeats):
        if higher.points <= lower.points:
            report.add(higher, "points", f"must be above those of stage {lower.stage}")


def _check_stage(content: Content, report: Report, row: PassStageRow, host: str) -> None:
    for lane in ("free", "paid1", "paid2", "paid3"):
        require_dressed(content, report, row, lane, host)
    if not any(row.lanes):
        report.add(row, "free", "the stage gives nothing")
    if row.piece and (row.points or host not in content.liveops.side_boards):
        report.add(row, "piece", "needs an event with boards, and takes the place of points")
    elif row.piece:
        require_roles(content, report, row, "piece", [row.piece], host)


def _check_pass(content: Content, report: Report, row: ActivityRow) -> None:
    """Whatever is sold has stages to open, and they can be reached."""
    index = content.liveops
    stages, tiers = index.pass_stages.get(row.id, []), index.pass_tiers.get(row.id, [])
    if tiers and not stages:
        report.add(tiers[0], "activity", f"{row.id} has no stages to open")
    leaders = {stage.leader for stage in stages}
    if None in leaders and len(leaders) > 1:
        unled = next(stage for stage in stages if not stage.leader)
        report.add(unled, "leader", "every stage of the pass must name a leader, or none")
    elif stages and None not in leaders:
        for leader in (one for one in row.follows if one not in leaders):
            report.add(row, "follows", f"passes/stages.json has no stages for {leader}")
    scores = row.mechanic is Mechanic.PASS and (row.sources or row.id in index.pass_tasks)
    if not scores and (stage := next((one for one in stages if one.points), None)):
        report.add(stage, "points", "nothing scores points in this pass")


def _check_tiers(content: Content, report: Report) -> None:
    for tiers in content.liveops.pass_tiers.values():
        lanes = {row.id: row.lanes for row in tiers}
        for row in tiers:
            _require_product(content, report, row, "id")
            report.require_rewards(row, row.rewards)
            report.require_field(row, "upgrades", lanes, "tier of this pass called")
            if row.upgrades in lanes and row.lanes <= lanes[row.upgrades]:
                report.add(row, "lanes", f"must be more than {row.upgrades} opens")
            if row.upgrades and row.late_s:
                report.add(row, "late_s", "an upgrade is not sold after the end")


def _check_offer(content: Content, report: Report, row: OfferRow) -> None:
    if (activity := content.liveops.activities.get(row.id)) is None:
        return
    report.require_field(row, "product", _sold_by(content, row.id), "product of this activity,")
    if bool(row.product) == (activity.mechanic is Mechanic.LEVEL_PACKS):
        report.add(row, "product", "is needed by every offer but level packs, which take none")
    if bool(row.lasts_s) != (activity.mechanic in _TIMED):
        report.add(row, "lasts_s", "belongs to level packs and rotating packs, and they need it")
    for field, mechanic in _ONLY_FOR.items():
        is_set = getattr(row, field) != OfferRow.model_fields[field].default
        if is_set and activity.mechanic is not mechanic:
            report.add(row, field, f"belongs to the mechanic {mechanic}")


def _check_chains(content: Content, report: Report) -> None:
    for rows in content.liveops.links.values():
        report.require_numbered(rows, "cell")
        loop = [row for row in rows if row.loops]
        if loop and not any(row.product for row in loop):
            report.add(loop[-1], "loops", "a loop needs a paid cell, or its gifts would never end")
        for row in rows:
            _require_product(content, report, row, "product")
            require_dressed(content, report, row, "rewards", row.activity)
