"""`playtest`: testers' logs become one report."""

import json
import re
from argparse import Namespace

from game.base.units import iso
from game.cli.bots import table_options
from game.cli.opening import locale_for, table_source
from game.cli.status import Status
from game.lab.playtest.gathering import gather
from game.lab.playtest.pacing import play_bots
from game.lab.playtest.page import playtest_page
from game.lab.playtest.summary import trial_json
from game.lab.playtest.trial import Trial
from game.lab.playtest.words import PlaytestWords
from game.lab.report.folder import Folder
from game.lab.report.page import render
from game.lab.report.study import command_line, fingerprint_of
from game.persistence.folders import user_path

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")
"""A terminal would obey one that came in a log."""


def run(options: Namespace) -> Status:
    testers, repeats = gather([user_path(typed) for typed in options.logs])
    folder = Folder(user_path(options.out), {})
    rulebook, locale = table_source(options).load(), locale_for(options)
    content = rulebook.contents[0]
    say = PlaytestWords(locale, content)

    horizon = max(one.last_seen for one in testers) if options.now is None else options.now
    trial = Trial(content, testers, horizon, play_bots(rulebook, testers))
    page = playtest_page(trial, repeats, _command(options), fingerprint_of(rulebook), say)
    folder.write(render(page, say), {})

    if options.json:
        print(json.dumps(trial_json(trial) | {"notes": page.notes, "report": str(folder.page)}))
        return Status.DONE
    lines = [page.title, ""]
    for finding in page.findings:
        lines.append(f"{'!' if finding.tone == 'bad' else '-'} {finding.title}")
        lines += [*(f"  {line}" for line in finding.lines), ""]
    for line in (*lines, *page.notes, say("written", path=folder.page)):
        print(_CONTROL_CHARACTER.sub("?", line))
    return Status.DONE


def _command(options: Namespace) -> str:
    now = () if options.now is None else ("--now", iso(options.now))
    language = ("--lang", options.lang) if options.lang else ()
    tables = table_options(options.data, options.overlay)
    return command_line(("playtest", *options.logs, *tables, *now, *language))
