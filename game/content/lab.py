"""Tables of the simulator: who its players are, and what its report warns of."""

from typing import Annotated

from annotated_types import Le

from game.content.fields import Id, Percent, Positive, Row, Whole, Word
from game.content.liveops.contests import Difficulty


class PersonaRow(Row):
    """The kinds of player that the simulator's bots stand for."""

    id: Annotated[Id, Word]
    """Its name for --persona and in reports."""
    weight: Whole
    """Its share of the players, when no persona is asked for."""
    visits: Annotated[Positive, Le(48)]
    """Visits a day, spread over the waking hours."""
    waking_hours: Annotated[Positive, Le(24)]
    """The hours of each day in which it may visit."""
    pace_ms: Annotated[Positive, Le(60_000)]
    """The time from one command to the next."""
    most_minutes: Annotated[Positive, Le(1440)]
    """A visit ends after this long, whatever is left to do."""
    patience_s: Whole
    """With energy left, it waits this long for a generator or a guest before it leaves."""
    skill_percent: Percent
    """The share of its goals that it picks well. For the rest, it takes any open order."""
    difficulty: Annotated[Difficulty, Word]
    """What it picks where an event offers a choice."""
    gems_for_energy: Whole
    """The most gems that it pays for one refill of energy."""
    gems_for_haste: Whole
    """The most gems that it pays for a piece that an order lacks, or to end a rest."""
    budget_cents: Whole
    """What it may spend in the store every 30 days. The allowance grows day by day."""


class WarningSettings(Row):
    """What the reports of the simulator and of a playtest warn of.

    Each A/B group is also judged by itself. So is a persona for walls, once it has fewest_runs
    players. The kinds of warning are named below as warnings.csv has them. One more, story_over, is
    for a player who has built everything.
    """

    stuck_hours: Positive
    """A player who visits and serves no order for this long is stuck. Raises stuck."""
    wall_percent: Positive
    """A level is a wall if it takes this share of the time of the levels around it, or more. Raises
    wall. That must hold for most who reach it, against their own mean at the two levels on either
    side. Half of the players must have reached it, or fewest_runs of them."""
    wall_hours: Positive
    """It must also take at least this long."""
    visit_aim_s: Positive
    """How long a visit should last."""
    visit_tolerance_percent: Percent
    """A persona's median visit may be this far from the aim, either way. Raises long_visits or
    short_visits."""
    cut_short_percent: Percent
    """The share of a persona's visits that may end with things left to do. Raises cut_short."""
    crowded_cells: Whole
    """A board with fewer free cells than this at the end of a visit is crowded."""
    crowded_percent: Percent
    """The share of visits that may end on a crowded board. Raises crowded."""
    stale_order_hours: Positive
    """An order that waits longer than this is stale."""
    stale_percent: Percent
    """The share of orders that may go stale. Raises stale."""
    fewest_runs: Positive
    """An event is judged once this many runs have ended. Fewer players than this prove little.
    unfinished is raised if none was finished, leaving out runs first met in their last quarter.
    unfinished_untimed is raised if, after 28 days, this many players are in an event with no
    deadline and none has finished."""
    easy_percent: Percent
    """An event that this share of its runs finish or win, or more, is too easy. Raises easy or
    easy_win. An event with no deadline is meant to be finished."""
    tester_gone_days: Positive
    """In a playtest, a tester who has not played for this long has left."""
    tester_stall_s: Positive
    """A tester who plays this long with no lesson done, order served or build made has stalled."""
    lesson_stall_s: Positive
    """The same, in a lesson of the tutorial."""
