"""Value control: whatever a model prefers, it cannot give away much more than the tables do."""

from fractions import Fraction
from typing import NamedTuple

from game.base.units import CERTAIN
from game.core.production.events import DropStage
from game.core.production.terms import Why
from game.core.production.turn import Drop, Turn

PAR = 10_000
"""The value that the plain draw gives for one energy, on average."""


class Ruling(NamedTuple):
    piece: str | None
    """Before the boost. None leaves the tap to the later stages."""
    why: Why | None = None


class ValueControl:
    def __init__(self, turn: Turn) -> None:
        self._turn, self._content = turn, turn.world.content
        self._settings = self._content.tables.drop_model
        self._window = turn.world.state.fortune.model.window
        lanes = [lane.odds for lane in turn.lanes if lane]
        self._weight = sum(odds.total for odds in lanes)
        self._weighted_points = sum(
            self._points(piece) * weight for odds in lanes for piece, weight in odds.weights.items()
        )

    def value_of(self, piece: str) -> int:
        par = PAR * self._turn.generator.energy
        return par * self._points(piece) * self._weight // self._weighted_points

    def percent(self, piece: str | None = None) -> Fraction:
        """The window's value per energy: as it stands, or once this candidate has dropped."""
        taps = self._window
        if piece:
            taps = [*taps, self._entry(self._turn.boosted(piece, DropStage.MODEL, CERTAIN))]
        if not taps:
            return Fraction(100)
        value, energy = map(sum, zip(*taps[-self._settings.value_window :], strict=True))
        return Fraction(100 * value, PAR * energy)

    def rule_on(self, piece: str) -> Ruling:
        percent, chain = self.percent(piece), self._content.chain_of(piece)
        if percent <= self._settings.beta_percent:
            return Ruling(piece)
        lower = chain[max(0, self._content.pieces[piece].level - 2)].id
        if percent <= self._settings.alpha_percent:
            return Ruling(lower, None if lower == piece else Why.SOFT_DOWNGRADE)
        if self.percent(lowest := chain[0].id) > self._settings.alpha_percent:
            return Ruling(None, Why.OVER_ALPHA)
        return Ruling(lowest, Why.HARD_DOWNGRADE)

    def remember(self, drop: Drop) -> None:
        self._window.append(self._entry(drop))
        del self._window[: -self._settings.value_window]

    def _entry(self, drop: Drop) -> tuple[int, int]:
        return self.value_of(drop.piece), self._turn.cost(drop.lift)

    def _points(self, piece: str) -> int:
        is_main = self._content.pieces[piece].chain == self._turn.lanes.main.chain
        percent = 100 if is_main else self._settings.side_value_percent
        return self._content.units_of(piece) * percent
