"""`sweep`: the same bots over a range of one value."""

import json
import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from game.base.errors import InputError
from game.base.numerals import narrow
from game.cli import bots
from game.cli.opening import table_source
from game.cli.sides import Entry, Experiment
from game.cli.status import Status
from game.cli.terminal import print_table
from game.content.overlays import Overlay, OverlayFile
from game.content.rulebook import Rulebook
from game.lab.report.comparison_pages import HEADLINES, sweep_page, sweep_table

MOST_VALUES = 25

_WHOLE = re.compile(r"[-+]?[0-9]{1,12}")
_LIKE_A_RANGE = re.compile(r"[-+.0-9]*(:[-+.0-9]*)+")
_LIKE_A_LIST = re.compile(r"[-+]?[0-9]+(,[-+]?[0-9]+)+")


@bots.reporting_crashes
def run(options: Namespace) -> Status:
    address, values = options.address.strip(), values_of(options.values)
    if "." not in address:
        raise InputError(f"sweep: {address!r} is not an address such as wallet.energy_interval_s")
    current = table_source(options).load()
    tables = bots.table_options(options.data, options.overlay)
    entries = [
        Entry(value, _with(current, address, value), ("sweep", address, value, *tables))
        for value in values
    ]
    unchanged = (index for index, one in enumerate(entries) if _same(one.rulebook, current))
    experiment = Experiment(options, entries, baseline=next(unchanged, 0))

    comparison, say = experiment.comparison, experiment.say
    command = bots.whole_command(options, "sweep", address, *values)
    page = sweep_page(comparison, address, command, say)
    experiment.write(page)
    if options.json:
        summary = experiment.as_json()
        for figures, side in zip(summary["sides"], comparison.sides, strict=True):
            figures["differences"] = experiment.differences_json(side)
        print(json.dumps(summary | {"address": address, "values": values}))
        return Status.DONE
    print(page.title, page.subtitle, "", sep="\n")
    for measures in (HEADLINES[:3], HEADLINES[3:]):
        print_table(sweep_table(comparison, comparison.baseline.study.everyone, measures, say))
    experiment.print_ending([say("sweep.marks"), *page.notes[1:]])
    return Status.DONE


def values_of(typed: Sequence[str]) -> list[str]:
    """Each once. Numbers come in rising order, and words as they were given."""
    every = chain.from_iterable(map(_expanded, typed))
    values = list(islice(every, MOST_VALUES + 1))
    if len(values) > MOST_VALUES:
        raise InputError(f"sweep takes at most {MOST_VALUES} values; use a longer step")
    if all(map(_WHOLE.fullmatch, values)):
        return [str(value) for value in sorted(set(map(int, values)))]
    return list(dict.fromkeys(values))


def _expanded(typed: str) -> Iterator[str]:
    text = narrow(typed).removesuffix(",")
    if not text:
        raise InputError("sweep: a value is empty. For none, or the default, write null")
    if _LIKE_A_LIST.fullmatch(text):
        raise InputError(
            f"sweep: {text} could be one number or several. Put spaces between values, "
            "write a number in digits alone, and part the items of a list with ;"
        )
    return map(str, _range(text)) if _LIKE_A_RANGE.fullmatch(text) else iter([text])


def _range(text: str) -> range:
    parts = text.split(":")
    if len(parts) != 3 or not all(map(_WHOLE.fullmatch, parts)) or not int(parts[-1]):
        raise InputError(
            f"sweep: {text} is not FIRST:LAST:STEP, in whole numbers and with a step other than 0, "
            "such as 60:180:30"
        )
    first, last, step = map(int, parts)
    direction = 1 if last >= first else -1
    return range(first, last + direction, direction * abs(step))


def _with(rulebook: Rulebook, address: str, typed: str) -> Rulebook:
    """A field reads text as it does a spreadsheet's cell."""
    value: object = int(typed) if _WHOLE.fullmatch(typed) else None if typed == "null" else typed
    return rulebook.under(Overlay(f"the value {typed}", OverlayFile(set={address: value})))


def _same(first: Rulebook, second: Rulebook) -> bool:
    pairs = zip(first.contents, second.contents, strict=True)
    return all(one.tables == other.tables for one, other in pairs)
