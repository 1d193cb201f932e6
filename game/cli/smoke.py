"""`smoke`: plays the real screens off screen, and writes a report with photographs."""

from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.base.errors import InputError
from game.cli.console import warn
from game.cli.opening import data_folder, repeatable_start, table_source
from game.cli.status import Status
from game.content.loader import load_locale
from game.persistence.folders import UserFolders, user_folders
from game.ui.app import use_no_devices
from game.ui.kit.theme import DESIGN_SIZE
from game.ui.smoke.driver import Setup
from game.ui.smoke.report import status, summary, write_report
from game.ui.smoke.runner import FULL, QUICK, run_steps


def run(options: Namespace) -> Status:
    use_no_devices()
    data, out, results = data_folder(options), options.out, []
    seed, start = repeatable_start(options)
    source = table_source(options)
    content, say = source.load().for_seed(seed), load_locale(data)
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"--out: {out}: {error.strerror}") from None
    with TemporaryDirectory(prefix="hearthvale-") as home:
        # The saves are thrown away; only rendered art is shared with the player's game.
        folders = UserFolders(Path(home), user_folders(options.home).cache)
        size, language = options.size or DESIGN_SIZE, options.lang or "en"
        setup = Setup(content, say, folders, seed, start, size, language, source)
        for result in run_steps(setup, QUICK if options.quick else FULL, out):
            results.append(result)
            print(f"{status(result):8}{result.name:23}{result.seconds:5.1f} s", flush=True)
            if result.failure:
                warn(f"{result.name}: {result.failure}")
    write_report(results, out)
    print(f"Report: {out / 'index.html'}\nsmoke: {summary(results)}")
    return Status.FAILED if any(result.failure for result in results) else Status.DONE
