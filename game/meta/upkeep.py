"""Keeps the tally of deeds, and turns the systems' pages as days and levels pass."""

from typing import NamedTuple

from game.base.units import NEVER, Millis, earliest
from game.content.liveops.activities import Deed
from game.core.event import Event
from game.core.unlocks import next_unlock_day
from game.core.world import World
from game.liveops.deeds import READINGS
from game.meta.achievements import restart_daily_counts, review_achievements
from game.meta.chores import next_pay_off, renew_chores, review_chores
from game.meta.greetings import note_play
from game.meta.market.exchange import close_if_due, closing_time, follow_host
from game.meta.memo import forget, recall
from game.meta.tricks import Skill, charge_skills, skills_by_deed


class _Triggers(NamedTuple):
    """What must happen before the daily systems need another look."""

    marks: dict[Deed, int]
    """The tallies at which some task will be done."""
    skills: dict[Deed, list[Skill]]
    valid_until: Millis


def _bring_up_to_date(world: World) -> _Triggers:
    state, marks = world.state, dict[Deed, int]()
    follow_host(world)
    close_if_due(world)
    renew_chores(world)
    restart_daily_counts(world)
    for errand, row, _ in (*review_chores(world), *review_achievements(world)):
        marks[errand.deed] = min(marks.get(errand.deed, NEVER), errand.start + row.amount)
    ends = [state.next_midnight, *(sheet.until for sheet in state.meta.chores.values())]
    return _Triggers(marks, skills_by_deed(world), min(*ends, closing_time(world) or NEVER))


def refresh(world: World, _cause: object = None) -> None:
    forget(world)
    recall(world, _bring_up_to_date)


def follow_clock(world: World) -> None:
    if world.state.now >= recall(world, _bring_up_to_date).valid_until:
        refresh(world)


def next_deadline(world: World) -> Millis | None:
    """When something is paid or opened unasked. All else can catch up later."""
    return earliest((next_pay_off(world), closing_time(world), next_unlock_day(world)))


def count_deeds(world: World, event: Event) -> None:
    if not world.content.meta.counts_deeds or not (
        deeds := READINGS[type(event)].read(world, event)
    ):
        return
    note_play(world)
    (marks, skills, _), tally, is_reached = (
        recall(world, _bring_up_to_date),
        world.state.meta.tally,
        False,
    )
    for deed, amount in deeds.items():
        if amount > 0:
            total = tally[deed] = tally.get(deed, 0) + amount
            is_reached = is_reached or (deed in marks and total >= marks[deed])
            if deed in skills:
                charge_skills(world, skills[deed], amount, event)
    if is_reached:
        refresh(world)
