"""Every feature has its level, every popup its place in a queue, and every profile its looks."""

from typing import Any

from game.content.checks.report import Report
from game.content.content import Content
from game.content.features import Feature, Switches
from game.content.flows import ANNOUNCEMENTS, UNQUEUED, Flow, PopupKind, Task
from game.content.player import LookKind

_OFF_THE_STORY_PAGE = (
    PopupKind.LEVEL_UP,
    PopupKind.WELCOME,
    PopupKind.INBOX,
    PopupKind.EVENT_PAYOUT,
    PopupKind.EVENT_RESULT,
    PopupKind.LAST_CHANCE,
    PopupKind.CARDS,
    *ANNOUNCEMENTS,
)


def check_unlocks(content: Content, report: Report) -> None:
    tables = content.tables
    for feature in Feature:
        if feature not in content.unlocks:
            report.add(tables.unlocks[-1], "feature", f"the table needs a row for {feature}")
    gated: tuple[Any, ...] = (
        *tables.boosts,
        *tables.trays,
        *tables.guide_steps,
        *tables.activities,
        *tables.products,
        *tables.placements,
        *tables.chores,
        *tables.achievements,
        *tables.wish_pools,
    )
    for row in gated:
        report.require_field(row, "unlock", content.unlocks, "unlock")
    in_use = {*Feature, *(row.unlock for row in gated if row.unlock)}
    for unlock in tables.unlocks:
        report.require_field(unlock, "feature", in_use, "feature")
        report.require_field(unlock, "switch", Switches.model_fields, "switch")


def check_flows(content: Content, report: Report) -> None:
    tables = content.tables
    for kind in PopupKind:
        if kind not in UNQUEUED and kind not in content.popup_weights[Flow.BUILD]:
            report.add(tables.popups[-1], "kind", f"the build flow needs a row for {kind}")
    for popup in tables.popups:
        if popup.kind is PopupKind.RATING:
            report.add(popup, "kind", "always comes last at home, and takes no row")
        elif popup.flow is Flow.HOME and popup.kind not in _OFF_THE_STORY_PAGE:
            report.add(popup, "flow", f"{popup.kind} needs the story's page, so it must be build")
    for step in tables.guide_steps:
        if bool(step.control) != (step.task is Task.LOOK):
            report.add(step, "control", "belongs to the task look, and that needs one")
        if step.until_builds is not None and step.until_builds <= step.from_builds:
            report.add(step, "until_builds", "must be above from_builds")


def check_looks(content: Content, report: Report) -> None:
    tables = content.tables
    for kind in LookKind:
        if not any(row.kind is kind and row.builds == 0 for row in tables.looks):
            report.add(tables.looks[-1], "builds", f"the table needs a free {kind}, with 0 builds")
    effects = [row.id for row in tables.name_effects]
    for look in tables.looks:
        if look.kind is LookKind.EFFECT:
            report.require_field(look, "id", effects, "name effect")
        if look.id in content.pieces:
            report.add(look, "id", "is the id of a piece")
