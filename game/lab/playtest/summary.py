"""A playtest's figures for other programs. They hold ids and numbers, in no language."""

from typing import Any

from game.base.units import SECOND, Millis, iso
from game.lab.playtest.sales import ENDINGS, products_met, sales_of
from game.lab.playtest.tester import Stall, Tester
from game.lab.playtest.trial import Passage, Rung, Trial, last_obstacle
from game.lab.report.maths import median

Json = dict[str, Any]


def trial_json(trial: Trial) -> Json:
    stalls = {tester.name: stall for tester, stall in trial.stalls}
    ratio = median(race.ratio for _, race in trial.races)
    return {
        "as_of": iso(trial.horizon),
        "newcomers": len(trial.newcomers),
        "finished_tutorial": len(trial.graduates),
        "tutorial": list(map(_rung, trial.funnel)),
        "returns": [one._asdict() for one in trial.returns],
        "purchases": _sales(trial, None),
        "products": {product: _sales(trial, product) for product in products_met(trial.testers)},
        "pace_ratio": None if ratio is None else round(ratio, 3),
        "testers": [_tester(trial, one, stalls.get(one.name)) for one in trial.testers],
    }


def _rung(rung: Rung) -> Json:
    counts = {passage.value: rung.passages[passage] for passage in Passage}
    usual = median(rung.times)
    return {"lesson": rung.lesson, **counts, "median_s": None if usual is None else usual / SECOND}


def _sales(trial: Trial, product: str | None) -> Json:
    sales = sales_of(trial.testers, product)
    return {
        "testers": {step: sales.testers[step] for step in ("shown", "checkout", *ENDINGS)},
        "checkouts": {ending: sales.checkouts[ending] for ending in ENDINGS},
        "cents": sales.cents,
    }


def _tester(trial: Trial, tester: Tester, stall: Stall | None) -> Json:
    lesson, passage = trial.last_passage(tester)
    race = trial.bots.race(tester)
    return {
        "name": tester.name,
        "played_s": _seconds(tester.played),
        "sittings": len(tester.sittings),
        "days": sorted(tester.played_by_day),
        "level": tester.level,
        "orders": tester.orders,
        "last_seen": iso(tester.last_seen),
        "left": trial.has_left(tester),
        "stopped_at": lesson if tester.is_newcomer and passage is Passage.STOPPED else None,
        "obstacle": last_obstacle(tester) or None,
        "stall": stall and _stall(stall),
        "pace": race
        and {"level": race.level, "tester_s": _seconds(race.tester), "bot_s": _seconds(race.twin)},
        "screens": list(tester.screens),
        "used": list(tester.commands),
        "aids": sorted(tester.aids),
    }


def _stall(stall: Stall) -> Json:
    place = {"level": stall.level, "lesson": stall.lesson or None}
    return {"length_s": _seconds(stall.length), **place, "overcome": stall.overcome}


def _seconds(length: Millis) -> int:
    return length // SECOND
