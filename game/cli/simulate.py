"""`simulate`: bots play for days, and a report tells how it went."""

import json
import time
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from game.cli import bots
from game.cli.opening import table_source
from game.cli.status import Status
from game.cli.terminal import print_alerts, print_table
from game.lab.report.alerts import alerts_of
from game.lab.report.folder import Folder
from game.lab.report.page import render
from game.lab.report.simulation_page import simulation_page
from game.lab.report.spreadsheets import SIMULATION_SHEETS, simulation_sheets
from game.lab.report.study import Study
from game.lab.report.summary import cohort_table, summary_of
from game.lab.report.watch import Alert
from game.lab.simulation.batches import Batch
from game.persistence.folders import user_path

_COLUMNS_IN_A_TERMINAL = (0, 1, 2, 3, 4, 8, 10)


@bots.reporting_crashes
def run(options: Namespace) -> Status:
    """A warning is no failure: it is what the command is run for."""
    rulebook = table_source(options).load()
    say, jobs = bots.words_for(options, rulebook), bots.jobs_for(options, [rulebook])
    folder = Folder(user_path(options.out), SIMULATION_SHEETS)

    started = time.perf_counter()
    (diaries,) = bots.play_all(options, [Batch(rulebook, jobs)])
    seconds = time.perf_counter() - started

    tables = bots.table_options(options.data, options.overlay)
    study = Study(rulebook, diaries, ("simulate", *tables, *bots.game_options(options)))
    alerts = alerts_of(study, say)
    page = simulation_page(study, alerts, bots.whole_command(options, "simulate"), say)
    folder.write(render(page, say), simulation_sheets(study, alerts))

    if options.json:
        whole = {"seconds": round(seconds, 3), "report": str(folder.page)}
        print(json.dumps(study_json(study, alerts) | whole))
        return Status.DONE
    commands = f"{study.everyone.total('commands'):,}"
    print(say("played", size=page.title, commands=commands, time=say.duration(seconds)), end="\n\n")
    print_table(cohort_table(study, say), _COLUMNS_IN_A_TERMINAL)
    print_alerts(alerts, say)
    print(say("written", path=folder.page))
    return Status.DONE


def study_json(study: Study, alerts: Sequence[Alert]) -> dict[str, Any]:
    return {
        "commands": study.everyone.total("commands"),
        "days": study.days,
        **summary_of(study.everyone).as_json(),
        "stuck_seeds": study.everyone.stuck_seeds,
        "personas": {one.name: summary_of(one).as_json() for one in study.personas},
        "groups": {one.name: summary_of(one).as_json() for one in study.groups},
        "warnings": [alert._asdict() for alert in alerts],
        "tables_hash": study.fingerprint,
    }
