"""Names and numbers as a report shows them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.base.units import DAY, HOUR, MINUTE, SECOND
from game.content.content import Content
from game.content.locale import Locale
from game.lab.report.study import Cohort, Kind

NOTHING = "–"

_UNITS = (("days", DAY, 2), ("hours", HOUR, 1), ("minutes", MINUTE, 1))
"""Each with the least amount that it is used for."""


def number(value: float | None) -> str:
    """Whole from 100 on, and with three significant digits below that."""
    if value is None:
        return NOTHING
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 4) + 0:.3g}"


def dollars(cents: float) -> str:
    return f"${cents / 100:,.2f}"


def signed(value: float | None) -> str:
    text = number(value)
    return f"+{text}" if value and value > 0 and text != "0" else text


def share(percent: float | None) -> str:
    """Rounding never makes some into none, or most into all."""
    if percent is None:
        return NOTHING
    return "<1%" if 0 < percent < 1 else ">99%" if 99 < percent < 100 else f"{percent:.0f}%"


def spans(edges: Sequence[int]) -> list[str]:
    """The whole numbers from each edge to the next."""
    return [str(low) if high == low + 1 else f"{low}–{high - 1}" for low, high in pairwise(edges)]


class Words:
    def __init__(self, locale: Locale, content: Content) -> None:
        self.locale, self._content = locale, content

    def __call__(self, key: str, /, **values: object) -> str:
        return self.locale(f"report.{key}", **values)

    def duration(self, seconds: float | None) -> str:
        if seconds is None:
            return NOTHING
        for name, unit, least in _UNITS:
            if (amount := seconds * SECOND / unit) >= least:
                return self(f"unit.{name}", amount=number(round(amount, 1)))
        return self("unit.seconds", amount=round(seconds))

    def listed(self, items: Iterable[object]) -> str:
        return self.locale.listed(map(str, items))

    def persona(self, name: str) -> str:
        return self._text_or(f"report.persona.{name}", name)

    def cohort(self, cohort: Cohort) -> str:
        if cohort.kind is Kind.PERSONA:
            return self.persona(cohort.name)
        return self(f"cohort.{cohort.kind}", name=cohort.name)

    def among(self, cohort: Cohort) -> str:
        """To open a sentence."""
        name = self.persona(cohort.name) if cohort.kind is Kind.PERSONA else cohort.name
        return self(f"among.{cohort.kind}", name=name)

    def activity(self, name: str) -> str:
        """The title of its first theme, and its id."""
        windows = self._content.liveops.windows.values()
        theme = next((row.theme for row in windows if row.activity == name), "")
        title = self._text_or(f"theme.{theme}", "")
        return self("named", name=title, note=name) if title else name

    def flow(self, label: str) -> str:
        """A source or a sink."""
        if label in self._content.liveops.activities:
            return self.activity(label)
        return self._text_or(f"report.flow.{label}", label)

    def _text_or(self, key: str, otherwise: str) -> str:
        return self.locale.texts[self.locale.language].get(key) or otherwise
