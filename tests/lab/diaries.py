"""Diaries made by hand, and the means to read what a report makes of them."""

import csv
import json
from collections import Counter
from functools import cache
from html.parser import HTMLParser
from itertools import accumulate

from game.content.loader import load_locale
from game.content.overlays import overlay_from
from game.content.rulebook import Rulebook
from game.lab.report.alerts import alerts_of
from game.lab.report.study import Study
from game.lab.report.words import Words
from game.lab.simulation.diary import Day, Diary, Ending, EventRecord
from tests.support import DATA, content

LIMITS = {
    "stuck_hours": 48,
    "wall_percent": 250,
    "wall_hours": 24,
    "visit_aim_s": 300,
    "visit_tolerance_percent": 60,
    "cut_short_percent": 25,
    "crowded_cells": 3,
    "crowded_percent": 20,
    "stale_order_hours": 72,
    "stale_percent": 10,
    "fewest_runs": 20,
    "easy_percent": 90,
    "tester_gone_days": 2,
    "tester_stall_s": 600,
    "lesson_stall_s": 60,
}
"""The tests' own, so that the shipped ones can be tuned."""


def day(**fields):
    return Day(**dict.fromkeys(Day._fields, 0) | {"level": 1, "chapter": 1} | fields)


def diary(seed=1, persona="casual", days=1, hours=(), **fields):
    """`hours` are those spent at levels 1, 2 and so on. Unless told, nothing is amiss."""
    reached = {level: 3600 * at for level, at in enumerate(accumulate(hours, initial=0), 1)}
    sound = {
        "groups": {},
        "days": [day(level=max(reached))] * days if isinstance(days, int) else days,
        "level_seconds": reached if hours else {5: 0},
        "visit_seconds": Counter({300: 1}),
        "endings": Counter({Ending.NO_ENERGY: 1}),
        "free_cells": Counter({10: 1}),
    }
    return Diary(seed, persona, **sound | fields)


def runs(*percents, **fields):
    return EventRecord(len(percents), Counter(percents), **fields)


@cache
def rulebook(**limits):
    changes = {"tables": {"warnings": LIMITS | limits}}
    return Rulebook(content(), [overlay_from("limits", changes)])


@cache
def words(language="en"):
    locale = load_locale(DATA)
    locale.language = language
    return Words(locale, content())


def study(*diaries, **limits):
    return Study(rulebook(**limits), diaries, ("simulate", "--days", "9"))


def alerts(*diaries, **limits):
    found = alerts_of(study(*diaries, **limits), words())
    assert not words().locale.missed
    assert not any("{" in alert.title + alert.text for alert in found)
    return found


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


class Html(HTMLParser):
    """A page's tags, its visible text, and its figures."""

    def __init__(self, raw):
        super().__init__()
        self.tags, self.text, self.figures = [], "", []
        self.feed(raw.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.cdata_elem is None:
            self.text += data
        elif self.tags[-1][1].get("type") == "application/json":
            self.figures.append(json.loads(data))
