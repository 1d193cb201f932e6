"""Tickets pay for rolls, and the tile that the token lands on scores."""

from typing import Any

from game.base.chance import Odds
from game.base.refusal import Reason, Refusal
from game.content.liveops.dice import FACES, DiceRow, TileKind, TileRow
from game.core.activities.progress import DiceProgress
from game.core.activities.state import Edition
from game.liveops.events import Rolled
from game.liveops.stages import Climber


class Dice(Climber[DiceProgress]):
    @staticmethod
    def begin(edition: Edition) -> DiceProgress:
        return DiceProgress()

    @property
    def rules(self) -> DiceRow:
        return self.index.dice[self.id]

    @property
    def tiles(self) -> list[TileRow]:
        return self.index.tiles[self.id]

    @property
    def tickets(self) -> int:
        progress = self.progress
        return max(0, self.rules.welcome_tickets + progress.tickets_earned - progress.tickets_spent)

    @property
    def turns_waiting(self) -> int:
        return 0 if self.complete else self.tickets // (self.rules.cost * min(self.rules.bets))

    @property
    def odds(self) -> Odds[int]:
        """Of the next roll's pips."""
        reach = {pips: self.tile_ahead(pips) for pips in range(1, FACES + 1)}
        misses = self.progress.misses
        return Odds(
            {
                pips: t.weight + t.weight_per_miss * misses.get(t.kind, 0)
                for pips, t in reach.items()
            }
        )

    def tile_ahead(self, steps: int = 0) -> TileRow:
        return self.tiles[(self.progress.steps + steps) % len(self.tiles)]

    def points_on(self, tile: TileRow) -> int:
        """For a bet of one."""
        is_super = tile.kind is TileKind.BONUS and self.progress.charged
        return tile.points * self.rules.super_percent // 100 if is_super else tile.points

    def summary(self) -> dict[str, Any]:
        own = {"tickets": self.tickets, "tile": self.tile_ahead().tile}
        return super().summary() | own | {"charged": self.progress.charged}

    def score(self, points: int) -> None:
        """What its sources score is tickets."""
        self.progress.tickets_earned += points

    def obstacle_to_rolling(self, bet: int) -> Refusal | None:
        if bet not in self.rules.bets:
            return Refusal(Reason.NO_SUCH_BET)
        if self.complete:
            return Refusal(Reason.NOTHING_NEW)
        lacking = bet * self.rules.cost - self.tickets
        return Refusal(Reason.NOT_ENOUGH_TICKETS, lacking) if lacking > 0 else None

    def roll(self, bet: int) -> None:
        self.enter()
        progress, pips = self.progress, self.state.chance.weighted("dice", self.odds)
        tile = self.tile_ahead(pips)
        points, is_bonus = self.points_on(tile) * bet, tile.kind is TileKind.BONUS
        self.world.emit(
            Rolled(self.id, pips, bet, tile.tile, points, is_bonus and progress.charged)
        )
        progress.tickets_spent += bet * self.rules.cost
        progress.steps += pips
        progress.charged = tile.kind is TileKind.DOUBLE or (progress.charged and not is_bonus)
        progress.misses = {
            kind: progress.misses.get(kind, 0) + 1 for kind in TileKind if kind is not tile.kind
        }
        self.stages.add(points)
