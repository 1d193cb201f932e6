"""What the report of `simulate` holds, from top to bottom."""

from collections.abc import Sequence

from game.content.economy import Currency
from game.lab.report.activities import Tally, tallies
from game.lab.report.charts import Charts
from game.lab.report.maths import median_of, ratio
from game.lab.report.outcome_charts import completions, endings, places
from game.lab.report.page import Cell, Page, Table, Tile, View
from game.lab.report.spreadsheets import SIMULATION_SHEETS
from game.lab.report.study import Cohort, Study
from game.lab.report.summary import cohort_table, summary_of
from game.lab.report.watch import Alert
from game.lab.report.words import NOTHING, Words, dollars, number, share


def simulation_page(study: Study, alerts: Sequence[Alert], command: str, say: Words) -> Page:
    cohorts = cohort_table(study, say)
    return Page(
        title=size_of(study, say),
        subtitle=cast_of(study, say),
        tiles=_tiles(study, alerts, say),
        alerts=[("", alerts)],
        views=[_view(study, cohort, cohorts, say) for cohort in study.cohorts],
        command=command,
        fingerprints=[("", study.fingerprint)],
        files=list(SIMULATION_SHEETS),
        notes=cautions(study, say),
    )


def size_of(study: Study, say: Words) -> str:
    players, days = say("players", count=len(study.diaries)), say("days", count=study.days)
    return say("size", players=players, days=days)


def cast_of(study: Study, say: Words) -> str:
    personas = (say("named", name=say.cohort(one), note=len(one.diaries)) for one in study.personas)
    return say.listed(personas)


def cautions(study: Study, say: Words) -> list[str]:
    fewest = study.limits.fewest_runs
    return [say("few_players", fewest=fewest)] if len(study.diaries) < fewest else []


def _tiles(study: Study, alerts: Sequence[Alert], say: Words) -> list[Tile]:
    figures = summary_of(study.everyone)
    energy = study.everyone.total("energy_spent") / study.everyone.player_days

    def tile(key: str, value: str, tone: str = "", **facts: object) -> Tile:
        return Tile(say(f"tile.{key}"), value, say(f"tile.{key}.note", **facts), tone)

    def progress(key: str) -> Tile:
        spread = study.everyone.at_the_end(key)
        low, high = round(spread.low), round(spread.high)
        made = tile(key, number(spread.median), low=low, high=high)
        return made if low < high else made._replace(note=say("tile.at_the_end"))

    stuck, aim = figures.stuck_players, say.duration(study.limits.visit_aim_s)
    return [
        progress("level"),
        progress("chapter"),
        tile("visit", say.duration(figures.median_visit_s), aim=aim),
        tile("coins_per_energy", number(figures.coins_per_energy), energy=number(energy)),
        tile("stuck", number(stuck), "bad" if stuck else "good", hours=study.limits.stuck_hours),
        tile("warnings", number(len(alerts)), "bad" if alerts else "good"),
    ]


def _view(study: Study, cohort: Cohort, cohorts: Table, say: Words) -> View:
    charts, events = Charts(study, cohort, say), tallies(study, cohort)
    shown = study.cohorts if cohort is study.everyone else [cohort]
    return View(
        say.cohort(cohort),
        len(cohort.diaries),
        {
            "progress": [
                cohorts,
                charts.by_day("level", split=True),
                charts.by_day("chapter", split=True),
                charts.level_times(),
            ],
            "economy": [
                charts.flows(Currency.ENERGY),
                charts.flows(Currency.GEM),
                charts.flows(Currency.COIN),
                charts.free_pieces(),
                charts.by_day("coins_per_energy"),
                charts.by_day("energy_spent"),
                charts.by_day("coins"),
                charts.by_day("gems"),
            ],
            "orders": [charts.order_costs(), charts.order_waits()],
            "board": [
                charts.by_day("free_cells"),
                charts.room(),
                charts.by_day("level_spread"),
                charts.by_day("unfinished_stock"),
            ],
            "visits": [charts.visit_lengths(), endings(shown, say)],
            "events": [
                completions(events, say),
                places(events, say),
                _event_table(study, events, say),
            ],
        },
    )


def _event_table(study: Study, events: Sequence[Tally], say: Words) -> Table:
    columns = "event met runs finished done first place prizes purchases takings remark"
    rows = [_event_row(tally, study.limits.fewest_runs, say) for tally in events]
    return Table("events", [say(f"column.{name}") for name in columns.split()], rows)


def _event_row(tally: Tally, fewest_runs: int, say: Words) -> list[Cell]:
    if not tally.players:
        remark = say("event.unmet")
    elif tally.is_untimed:
        remark = say("event.untimed")
    else:
        remark = say("event.few_runs") if tally.runs < fewest_runs else ""
    return [
        Cell(say.activity(tally.activity)),
        Cell(number(len(tally.players))),
        Cell(number(tally.runs) if tally.players else NOTHING),
        Cell(share(tally.finished_percent)),
        Cell(share(median_of(tally.completions))),
        Cell(share(tally.first_percent)),
        Cell(number(median_of(tally.places))),
        Cell(number(ratio(tally.prizes, len(tally.players)))),
        Cell(number(tally.purchases) if tally.purchases else NOTHING),
        Cell(dollars(tally.cents_spent) if tally.purchases else NOTHING),
        Cell(remark, tone="quiet"),
    ]
