"""The CSV files of a simulation: one observation a row, with ids for names."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from game.content.economy import Currency
from game.lab.report.activities import DONE, FIRST
from game.lab.report.folder import Rows
from game.lab.report.levels import stays_of
from game.lab.report.maths import mean_of, median_of
from game.lab.report.measures import MEASURES
from game.lab.report.study import Study, groups_of
from game.lab.report.watch import Alert
from game.lab.simulation.diary import Day, Diary

PLAYER = ("seed", "persona", "groups")
WARNING = ("kind", "subject", "cohorts", "title", "text", "tables", "seed", "replay")
SIMULATION_SHEETS = {
    "players.csv": (*PLAYER, *MEASURES, "commands", "stuck_at_s", "story_finished_s"),
    "days.csv": (*PLAYER, "day", *Day._fields),
    "currencies.csv": (*PLAYER, "currency", "flow", "cause", "amount"),
    "orders.csv": (*PLAYER, "measure", "value", "orders"),
    "visits.csv": (*PLAYER, "measure", "value", "visits"),
    "events.csv": (
        *PLAYER,
        *("activity", "runs_ended", "runs_finished", "mean_percent_done", "still_running_percent"),
        *("placings", "first_places", "median_place", "rounds_lost", "prizes"),
        *("purchases", "cents_spent"),
    ),
    "levels.csv": (*PLAYER, "level", "reached_at_s", "seconds", "left"),
    "warnings.csv": WARNING,
}


def simulation_sheets(study: Study, alerts: Sequence[Alert]) -> dict[str, Rows]:
    def by_player(rows_of: Callable[[Diary], Rows]) -> Rows:
        return ((*player(diary), *row) for diary in study.diaries for row in rows_of(diary))

    return {
        "players.csv": by_player(_figures),
        "days.csv": by_player(_days),
        "currencies.csv": by_player(_currencies),
        "orders.csv": by_player(partial(_counts, cost_energy="order_costs", wait_s="order_waits")),
        "visits.csv": by_player(
            partial(_counts, length_s="visit_seconds", ending="endings", free_cells="free_cells")
        ),
        "events.csv": by_player(_events),
        "levels.csv": by_player(partial(_levels, study)),
        "warnings.csv": map(warning_row, alerts),
    }


def player(diary: Diary) -> tuple[int, str, str]:
    return diary.seed, diary.persona, " ".join(groups_of(diary))


def warning_row(alert: Alert) -> list[object]:
    values = (getattr(alert, column) for column in WARNING)
    return [" ".join(one) if isinstance(one, list | tuple) else one for one in values]


def _figures(diary: Diary) -> Rows:
    measures = (measure(diary) for measure in MEASURES.values())
    yield (*measures, diary.commands, diary.stuck_at_s, diary.story_finished_s)


def _days(diary: Diary) -> Rows:
    return ((number, *day) for number, day in enumerate(diary.days, 1))


def _currencies(diary: Diary) -> Rows:
    def rows(flow: str, amounts: dict[tuple[Currency, str], int]) -> Iterator[Sequence[object]]:
        return ((currency, flow, cause, n) for (currency, cause), n in sorted(amounts.items()))

    pieces = {(Currency.ENERGY, cause): n for cause, n in diary.free_pieces.items()}
    return chain(rows("source", diary.sources), rows("sink", diary.sinks), rows("piece", pieces))


def _counts(diary: Diary, **fields: str) -> Rows:
    for measure, field in fields.items():
        yield from ((measure, *item) for item in sorted(getattr(diary, field).items()))


def _events(diary: Diary) -> Rows:
    for activity, record in sorted(diary.events.items()):
        done, places = record.completions, record.places
        yield (
            *(activity, record.runs, done[DONE] if done else None, mean_of(done)),
            *(record.still_running, places.total(), places[FIRST], median_of(places)),
            *(record.rounds_lost, record.prizes, record.purchases, record.cents_spent),
        )


def _levels(study: Study, diary: Diary) -> Rows:
    for stay in stays_of(study, diary):
        yield stay.level, diary.level_seconds[stay.level], stay.seconds, stay.ended
