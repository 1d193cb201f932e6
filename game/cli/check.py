"""`check`: lists every problem in the tables, the art and the translations."""

import json
from argparse import Namespace

from game.cli.console import warn
from game.cli.opening import table_source
from game.cli.status import Status
from game.content.checks.story import missing_talks
from game.content.content import Content
from game.content.loader import load_locale
from game.content.locale import check_locale
from game.content.problems import ContentError, Problem
from game.persistence.folders import shipped
from game.ui.art_check import check_art


def run(options: Namespace) -> Status:
    source = table_source(options)
    data, contents = source.folder, list[Content | None]()
    problems: list[Problem] = []
    try:
        contents += source.load().contents
    except ContentError as error:
        problems += error.problems
    for content in contents or [None]:
        try:
            problems += check_locale(load_locale(data), content)
        except ContentError as error:
            problems += error.problems
        problems += check_art(shipped("assets") / "art", content)
        problems += missing_talks(content) if content else []
    problems = list(dict.fromkeys(problems))

    if options.json:
        print(json.dumps({"ok": not problems, "problems": [one._asdict() for one in problems]}))
    elif problems:
        warn("\n".join(map(str, problems)))
        warn(f"{len(problems)} {'problem' if len(problems) == 1 else 'problems'} in {data}")
        if not contents:
            warn("These can hide others, so run check again when they are mended.")
    else:
        print(f"No problems in the tables, art and translations of {data}")
    return Status.FAILED if problems else Status.DONE
