"""The tables of a playtest."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from game.base.units import MINUTE
from game.lab.playtest.features import Feature, features_of
from game.lab.playtest.findings import times
from game.lab.playtest.pacing import Race
from game.lab.playtest.sales import ENDINGS, products_met, sales_of
from game.lab.playtest.tester import Stall, Tester
from game.lab.playtest.trial import RETURN_DAYS, Trial
from game.lab.playtest.words import PlaytestWords, date
from game.lab.report.page import Cell, Table
from game.lab.report.words import NOTHING, dollars, number

_SHADES = (0, 10 * MINUTE, 30 * MINUTE)
_MOST_PRODUCTS = 40
_MOST_OBSTACLES = 3


class Tables:
    def __init__(self, trial: Trial, words: PlaytestWords) -> None:
        self._trial, self._say = trial, words

    def partings(self) -> Table:
        rows = map(self._parting, sorted(self._trial.testers, key=lambda one: one.played))
        return self._table("partings", "tester played sittings level orders state log_ends", rows)

    def stalls(self) -> Table:
        rows = (self._stall(tester, stall) for tester, stall in self._trial.stalls)
        return self._table("stalls", "tester stall after overcome where met", rows)

    def attendance(self) -> Table:
        trial = self._trial
        testers = [tester for tester in trial.testers if tester.has_first_day]
        days = range(min(RETURN_DAYS, len(trial.returns)) + 1)
        header = [self._say("column.tester"), *map(str, days)]
        return Table("attendance", header, [self._attendance(one, days) for one in testers])

    def races(self) -> Table:
        races = sorted(self._trial.races, key=lambda pair: pair[1].ratio)
        rows = (self._race(tester, race) for tester, race in races)
        return self._table("races", "tester to_level their_time bot_time ratio", rows)

    def products(self) -> Table:
        rows = map(self._product, products_met(self._trial.testers)[:_MOST_PRODUCTS])
        columns = "product shown_to checkouts paid failed cancelled open takings"
        return self._table("products", columns, rows)

    def features(self) -> Table:
        say, testers = self._say, self._trial.testers
        header = [say("column.feature"), say("column.found_by"), *(one.name for one in testers)]
        return Table("features", header, [self._feature(one) for one in features_of(testers)])

    def _table(self, key: str, columns: str, rows: Iterable[Sequence[Cell]]) -> Table:
        return Table(key, [self._say(f"column.{name}") for name in columns.split()], list(rows))

    def _name(self, tester: Tester) -> Cell:
        return Cell(tester.name, self._say.remarks(tester))

    def _parting(self, tester: Tester) -> list[Cell]:
        say, has_left = self._say, self._trial.has_left(tester)
        notes = [say("on_screen", name=say.feature(tester.screen))] if tester.screen else []
        if tester.sittings and tester.sittings[-1].ending in ("", "crash"):
            notes.append(say(f"sitting.{tester.sittings[-1].ending or 'killed'}"))
        seen = say("last_seen", date=date(tester.last_seen), day=tester.day_of(tester.last_seen))
        return [
            self._name(tester),
            Cell(say.time(tester.played)),
            Cell(number(len(tester.sittings))),
            Cell(number(tester.level)),
            Cell(number(tester.orders) + "+" * tester.thinned),
            Cell(
                say("state.left" if has_left else "state.here"), seen, "words" + " bad" * has_left
            ),
            Cell(say.whereabouts(self._trial, tester), " · ".join(notes), "words"),
        ]

    def _stall(self, tester: Tester, stall: Stall) -> list[Cell]:
        say, commonest = self._say, stall.obstacles.most_common(_MOST_OBSTACLES)
        screen = "".join(
            say("on_screen", name=say.feature(n)) for n, _ in stall.screens.most_common(1)
        )
        return [
            self._name(tester),
            Cell(say.time(stall.length)),
            Cell(say.time(stall.played)),
            Cell(say("yes")) if stall.overcome else Cell(say("no"), tone="bad"),
            Cell(say.place_of(self._trial, stall), screen, "words"),
            Cell(
                say.listed(say.obstacle(reason) for reason, _ in commonest) or NOTHING, tone="words"
            ),
        ]

    def _attendance(self, tester: Tester, days: range) -> list[Cell]:
        played, today = tester.played_by_day, tester.day_of(self._trial.horizon)

        def cell(day: int) -> Cell:
            if day not in played:
                return Cell("·", tone="shade-0") if day <= today else Cell("")
            minutes = number(round(played[day] / MINUTE)) if played[day] >= MINUTE else "<1"
            return Cell(minutes, tone=f"shade-{bisect_right(_SHADES, played[day])}")

        return [Cell(tester.name), *map(cell, days)]

    def _race(self, tester: Tester, race: Race) -> list[Cell]:
        say = self._say
        figures = number(race.level), say.time(race.tester), say.time(race.twin)
        tone = "lower" if race.ratio > 1 else "higher"
        return [self._name(tester), *map(Cell, figures), Cell(times(race.ratio), tone=tone)]

    def _product(self, product: str) -> list[Cell]:
        sales = sales_of(self._trial.testers, product)
        checkouts = (sales.checkouts[ending] for ending in ENDINGS)
        counts = sales.testers["shown"], sales.checkouts.total(), *checkouts
        return [
            Cell(self._say("named", name=self._say.product(product), note=product)),
            *(Cell(number(count or None)) for count in counts),
            Cell(dollars(sales.cents) if sales.cents else NOTHING),
        ]

    def _feature(self, feature: Feature) -> list[Cell]:
        say = self._say

        def cell(name: str) -> Cell:
            if found := feature.finders.get(name):
                return Cell(say.time(found.played), tone="shade-1")
            return Cell("×", tone="bad") if name in feature.missed_by else Cell("")

        kind = say("kind.screen" if feature.is_screen else "kind.command", level=feature.level)
        return [
            Cell(say.feature(feature.name), kind),
            Cell(f"{len(feature.finders)}/{feature.in_reach_of}"),
            *(cell(tester.name) for tester in self._trial.testers),
        ]
