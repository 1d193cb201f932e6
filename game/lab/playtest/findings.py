"""What a playtest has shown, in plain words."""

from collections import Counter

from game.core.store.state import Step
from game.lab.playtest.features import features_of
from game.lab.playtest.sales import sales_of
from game.lab.playtest.trial import Passage, Trial
from game.lab.playtest.words import PlaytestWords, date
from game.lab.report.maths import median
from game.lab.report.page import Finding
from game.lab.report.words import dollars, number

_TELLING_DAYS = (3, 7, 14, 30)
_MOST_TOLD = 3


class Findings:
    def __init__(self, trial: Trial, words: PlaytestWords) -> None:
        self._trial, self._say, self._total = trial, words, len(trial.testers)

    def all(self) -> list[Finding]:
        return [
            self.tutorial(),
            self.stalls(),
            self.returns(),
            self.leavers(),
            self.pace(),
            self.purchases(),
            self.features(),
        ]

    def tutorial(self) -> Finding:
        trial, say = self._trial, self._say
        if not trial.newcomers:
            return self._plain("tutorial", "no_newcomers")
        ends = Counter(trial.last_passage(tester) for tester in trial.newcomers)
        stops = Counter({at: ends[at, Passage.STOPPED] for at in trial.tutorial})
        skips = sum(n for (_, how), n in ends.items() if how is Passage.SKIPPED)
        times = (
            [t for at, t in one.lessons.items() if at in trial.tutorial] for one in trial.graduates
        )
        usual = median(max(some) for some in times if some)
        text = [
            say("found.tutorial.stop", count=count, id=lesson, lesson=say.lesson(lesson))
            for lesson, count in (+stops).most_common(_MOST_TOLD)
        ]
        if skips:
            text.append(say("found.tutorial.skipped", count=skips))
        if usual is not None:
            text.append(say("found.tutorial.time", time=say.time(usual)))
        elif trial.graduates:
            text.append(say("found.tutorial.bypassed"))
        title = say("found.tutorial", count=len(trial.graduates), total=len(trial.newcomers))
        tone = "bad" if stops.total() else "" if skips else "good"
        return Finding("tutorial", title, text, tone)

    def stalls(self) -> Finding:
        trial, say = self._trial, self._say
        if not trial.stalls:
            return self._plain("trouble", "no_stalls", "good")
        text = (
            say(
                "found.stall",
                name=one.name,
                time=say.time(at.length),
                place=say.place_of(trial, at),
            )
            for one, at in trial.stalls[:_MOST_TOLD]
        )
        title = say("found.stalls", count=len(trial.stalls), total=self._total)
        return Finding("trouble", title, list(text), "bad")

    def leavers(self) -> Finding:
        trial, say = self._trial, self._say
        places: dict[str, list[str]] = {}
        for tester in filter(trial.has_left, trial.testers):
            places.setdefault(say.whereabouts(trial, tester), []).append(tester.name)
        if not places:
            return self._plain("trouble", "no_leavers", date=date(trial.horizon))
        commonest = sorted(places.items(), key=lambda item: -len(item[1]))[:_MOST_TOLD]
        text = (say("found.leaver", names=say.some(names), place=at) for at, names in commonest)
        count = sum(map(len, places.values()))
        title = say("found.leavers", count=count, total=self._total)
        return Finding("trouble", title, list(text), "bad")

    def returns(self) -> Finding:
        say, returns = self._say, self._trial.returns
        if not returns:
            return self._plain("return", "no_returns", date=date(self._trial.horizon))
        first = returns[0]
        later = [one for one in returns[1:] if one.day in _TELLING_DAYS or one is returns[-1]]
        lines = (
            say("found.return.undecided", count=first.undecided) if first.undecided else "",
            " · ".join(say("returns.note", **one._asdict()) for one in later),
            say("found.return.rule", date=date(self._trial.horizon)),
        )
        text = list(filter(None, lines))
        tone = "bad" if 2 * (first.came + first.undecided) < first.could else ""
        title = say("found.return", **first._asdict())
        return Finding("return", title, text, "good" if first.came == first.could else tone)

    def pace(self) -> Finding:
        say, races = self._say, sorted(self._trial.races, key=lambda pair: pair[1].ratio)
        if not races:
            return self._plain("pace", "no_pace")
        ends = (
            {"quickest": races[0], "slowest": races[-1]} if len(races) > 1 else {"only": races[0]}
        )
        text = (
            say(
                f"found.pace.{key}",
                name=tester.name,
                level=race.level,
                time=say.time(race.tester),
                bot=say.time(race.twin),
            )
            for key, (tester, race) in ends.items()
        )
        title = say("found.pace", ratio=times(median(race.ratio for _, race in races)))
        return Finding("pace", title, list(text))

    def purchases(self) -> Finding:
        say, sales = self._say, sales_of(self._trial.testers)
        if not sales.testers["shown"]:
            return self._plain("purchases", "no_products")
        title = say("found.purchases", count=sales.testers[Step.PAID], total=sales.testers["shown"])
        if not sales.checkouts:
            return Finding("purchases", title, [say("found.purchases.none")])
        endings = {step.value: sales.checkouts[step] for step in Step}
        text = say(
            "found.purchases.text",
            testers=sales.testers["checkout"],
            total=sales.checkouts.total(),
            money=dollars(sales.cents),
            **endings,
        )
        return Finding("purchases", title, [text])

    def features(self) -> Finding:
        say, features = self._say, features_of(self._trial.testers)
        if not features:
            return self._plain("features", "no_features")
        missed = [one for one in features if len(one.missed_by) > len(one.finders)]
        if not missed:
            return self._plain("features", "none_missed", "good", count=len(features))
        missed.sort(key=lambda one: len(one.finders) / one.in_reach_of)
        names = [
            say(
                "found.feature", name=say.feature(f.name), count=len(f.finders), total=f.in_reach_of
            )
            for f in missed
        ]
        text = say("found.features.text", names=say.some(names))
        return Finding("features", say("found.features", count=len(missed)), [text])

    def _plain(self, section: str, key: str, tone: str = "", /, **facts: object) -> Finding:
        say = self._say
        return Finding(
            section, say(f"found.{key}", **facts), [say(f"found.{key}.text", **facts)], tone
        )


def times(ratio: float | None) -> str:
    return number(None) if ratio is None else f"{ratio:.1f}×"
