"""A cohort's headline figures, for the page, the terminal and --json alike."""

from typing import Any, NamedTuple

from game.lab.report.maths import median_of, pooled
from game.lab.report.page import Cell, Table
from game.lab.report.study import Cohort, Study
from game.lab.report.words import Words, dollars, number

CENTS = 100


class Summary(NamedTuple):
    players: int
    median_level: float
    level_p10: float
    level_p90: float
    median_chapter: float
    median_visit_s: float | None
    orders_a_day: float
    median_order_cost: float | None
    median_order_wait_s: float | None
    coins_per_energy: float | None
    cents_a_player: float
    stuck_players: int

    def as_json(self) -> dict[str, Any]:
        return {name: value and round(value, 3) for name, value in self._asdict().items()}


def summary_of(cohort: Cohort) -> Summary:
    diaries, level = cohort.diaries, cohort.at_the_end("level")
    return Summary(
        len(diaries),
        level.median,
        level.low,
        level.high,
        cohort.at_the_end("chapter").median,
        median_of(pooled(diary.visit_seconds for diary in diaries)),
        cohort.total("orders_served") / cohort.player_days,
        median_of(pooled(diary.order_costs for diary in diaries)),
        median_of(pooled(diary.order_waits for diary in diaries)),
        cohort.coins_per_energy,
        cohort.total("cents_spent") / len(diaries),
        len(cohort.stuck_seeds),
    )


def cohort_table(study: Study, say: Words) -> Table:
    columns = "who players level chapter visit orders cost wait coins_per_energy money stuck"
    rows = [_row(say.cohort(cohort), summary_of(cohort), say) for cohort in study.cohorts]
    return Table("cohorts", [say(f"column.{name}") for name in columns.split()], rows)


def _row(name: str, figures: Summary, say: Words) -> list[Cell]:
    return [
        Cell(name),
        Cell(number(figures.players)),
        Cell(number(figures.median_level), f"{figures.level_p10:.0f}–{figures.level_p90:.0f}"),
        Cell(number(figures.median_chapter)),
        Cell(say.duration(figures.median_visit_s)),
        Cell(number(figures.orders_a_day)),
        Cell(number(figures.median_order_cost)),
        Cell(say.duration(figures.median_order_wait_s)),
        Cell(number(figures.coins_per_energy)),
        Cell(dollars(figures.cents_a_player)),
        Cell(number(figures.stuck_players), tone="bad" if figures.stuck_players else ""),
    ]
