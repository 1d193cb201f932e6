"""`smoke`: plays the real screens off screen, and writes a report with photographs."""

import time
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game import __version__
from game.cli.console import warn
from game.cli.opening import repeatable_start, table_source
from game.cli.status import Status
from game.cli.stopping import ending_on_sigterm
from game.content.loader import load_locale
from game.lab.simulation.runner import usable_cores
from game.persistence.folders import user_folders
from game.persistence.table_source import TableSource
from game.ui.app import use_no_devices
from game.ui.kit.theme import DESIGN_SIZE
from game.ui.smoke.report.baseline import Baseline
from game.ui.smoke.report.folder import JUNIT, PAGE, RECORD, prepare_folder
from game.ui.smoke.report.junit import junit
from game.ui.smoke.report.page import page
from game.ui.smoke.results import Result, Run
from game.ui.smoke.runner import Plan
from game.ui.smoke.step import Tour
from game.ui.smoke.tours import QUICK, STEPS, TOURS, choose
from game.ui.smoke.workers import run_tours


@ending_on_sigterm()
def run(options: Namespace) -> Status:
    use_no_devices()
    out, names = options.out, [name.strip() for one in options.only for name in one.split(",")]
    if options.quick:
        names.append(QUICK.name)
    tours = choose(names) if names else TOURS
    baseline = Baseline(options.baseline, out) if options.baseline else None
    plan = plan_of(options)
    prepare_folder(out)
    found = _play(plan, tours, options.jobs or usable_cores())
    _report(found, baseline, out)
    return Status.FAILED if found.failures else Status.DONE


def plan_of(options: Namespace) -> Plan:
    """The saves are thrown away; only the cache is shared with the player's game."""
    source, cache = table_source(options), user_folders(options.home).cache
    seed, start = repeatable_start(options)
    # Bad tables and texts are refused here, once, and not by each tour.
    source.load(cache).for_seed(seed)
    load_locale(source.folder)
    source = TableSource(source.folder.absolute(), tuple(map(Path.absolute, source.overlays)))
    size, language = options.size or DESIGN_SIZE, options.lang or "en"
    return Plan(source, cache, options.out.absolute(), seed, start, size, language)


def _play(plan: Plan, tours: Sequence[Tour], jobs: int) -> Run:
    started, ended = time.perf_counter(), dict[str, list[Result]]()
    for results in run_tours(plan, tours, jobs):
        ended[results[0].tour] = results
        for result in results:
            line = f"{result.outcome:8}{result.tour:20}{result.step:23}{result.seconds:5.1f} s"
            print(line, flush=True)
            for fault in result.faults:
                warn(f"{result.step}: {fault}")
    return Run(
        version=__version__,
        language=plan.language,
        size=plan.size,
        seed=plan.seed,
        seconds=time.perf_counter() - started,
        results=[result for tour in tours for result in ended[tour.name]],
    )


def _report(found: Run, baseline: Baseline | None, out: Path) -> None:
    comparison = baseline.compare(found, out, STEPS) if baseline else None
    if comparison:
        found.compared = comparison.copied
        print(f"Baseline: {comparison.summary}")
    (out / RECORD).write_text(found.model_dump_json(indent=1), encoding="utf-8")
    (out / JUNIT).write_bytes(junit(found))
    (out / PAGE).write_bytes(page(found, comparison, len(STEPS)))
    print(f"Report: {out / PAGE}\nsmoke: {found.summary}")
