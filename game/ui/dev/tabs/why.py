"""Sets out the decisions behind a drop or an order, in the designer's language."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.base.units import CERTAIN, Ppm
from game.core.explanations import Candidate, Decision
from game.ui.dev import look
from game.ui.dev.form import text_or
from game.ui.dev.sheet import SPACE, Cell, Line, Picture, Words
from game.ui.dev.tabs.tab import Tab
from game.ui.kit.kit import percent
from game.ui.pictures import piece_picture

_REASONS = ("why", "verdict")
_ODDS_WIDTH = 56


class WhyTab(Tab):
    _turned: frozenset[tuple[str, bool]] = frozenset()
    """The kinds of decision that have been folded or unfolded by hand."""

    def word(self, name: object) -> str:
        """A stage, a counter or a verdict. An id or a number stays as it is."""
        return text_or(self.say, f"panel.why.{name}", str(name))

    def subject(self, name: str) -> str:
        """A piece, a chain or a word."""
        title = text_or(self.say, f"piece.{name}", "") or text_or(self.say, f"chain.{name}", "")
        return f"{title} · {name}" if title else self.word(name)

    def odds_line(self, name: str, middle: Words, odds: Ppm, chosen: bool = False) -> Line:
        """Its bar is as long as its odds."""
        is_piece = name in self.desk.game.content.pieces
        cells: list[Cell] = [Picture(piece_picture(name), 22)] if is_piece else []
        cells += [
            Words(self.subject(name), look.TEXT),
            middle,
            Words(
                percent(odds) if odds else "–",
                look.HEADING if chosen else look.TEXT,
                _ODDS_WIDTH,
                "right",
            ),
        ]
        plate = look.CHOSEN_SHARE if chosen else look.SHARE
        return Line(cells, 24, plate, max(0.02, odds / CERTAIN) if odds else 0)

    def decisions(self, decisions: Sequence[Decision]) -> Iterator[Line]:
        """A stage that passed is folded, until it is clicked."""
        for decision in decisions:
            details = list(self._details(decision))
            is_open = bool(decision.outcome) != (_kind_of(decision) in self._turned)
            yield self._title(decision, ("–" if is_open else "+") if details else "")
            yield from (*details, SPACE) if is_open and details else ()

    def _title(self, decision: Decision, mark: str) -> Line:
        stage, outcome = self.word(decision.stage), self.subject(decision.outcome)
        result = outcome or self._why_passed(decision)
        cells = (
            Words(mark, look.SOFT, 10),
            Words(stage, look.HEADING, self.form.canvas.measure(stage, look.HEADING) + 8),
            Words(result, look.TEXT if outcome else look.SOFT, align="right"),
        )
        turn = partial(self._turn, _kind_of(decision)) if mark else None
        return Line(cells, 26, look.DECIDED if outcome else look.BAND, on_click=turn)

    def _why_passed(self, decision: Decision) -> str:
        """Of several stages of one kind, such as strategies, each says which it is."""
        which = [str(value) for name, value in decision.counters if name == decision.stage]
        reasons = self.say.listed(self._reasons_of(decision)) or self.say("panel.passed")
        return " · ".join((*which, reasons))

    def _turn(self, kind: tuple[str, bool]) -> None:
        self._turned ^= {kind}

    def _reasons_of(self, decision: Decision) -> list[str]:
        return [self.word(value) for name, value in decision.counters if name in _REASONS]

    def _details(self, decision: Decision) -> Iterator[Line]:
        for reason in self._reasons_of(decision) if decision.outcome else ():
            yield from self.sheet.note(reason, look.GOOD)
        for name, value in decision.counters:
            if name not in _REASONS:
                yield self._counter(self.word(name), self.word(value))
        if decision.candidates:
            yield self._columns()
            yield from map(self._candidate, decision.candidates)

    def _counter(self, name: str, value: str) -> Line:
        width = self.form.canvas.measure(name, look.SOFT) + 8
        return Line([Words(name, look.SOFT, width), Words(value, align="right")], 19)

    def _columns(self) -> Line:
        say = self.say
        cells = (
            Words(say("panel.candidate"), look.SOFT),
            Words(say("panel.weight"), look.SOFT, 56, "right"),
            Words(say("panel.odds"), look.SOFT, _ODDS_WIDTH, "right"),
        )
        return Line(cells, 20, look.HOVER)

    def _candidate(self, one: Candidate) -> Line:
        weight = Words(f"{one.weight:.5g}", look.SOFT, 56, "right")
        return self.odds_line(one.name, weight, one.odds_ppm, one.chosen)


def _kind_of(decision: Decision) -> tuple[str, bool]:
    return decision.stage, bool(decision.outcome)
