"""The story's tables, indexed. Like Content, it tolerates broken references."""

from functools import cached_property
from itertools import accumulate, pairwise

from game.base.rows import grouped
from game.base.units import percent_of
from game.content.dialogue import Cue, DialogueRow
from game.content.minigames import MinigameRow
from game.content.story import BuildPointRow, LevelCurve, LevelMode
from game.content.tables import Tables
from game.content.triangular_curve import Gates, builds_to_leave


def _scaled(coins: dict[int, int], percent: int) -> dict[int, int]:
    """Rounds the running total and not each amount, so levels fall on the same builds as before."""
    order = sorted(coins)
    totals = accumulate((coins[number] for number in order), initial=0)
    steps = pairwise(percent_of(total, percent) for total in totals)
    return {number: high - low for number, (low, high) in zip(order, steps, strict=True)}


class StoryIndex:
    def __init__(self, tables: Tables) -> None:
        self.settings = tables.story
        self.chapters = {row.id: row for row in tables.chapters}
        self.points = {row.id: row for row in tables.build_points}
        self.chapter_points: dict[str, list[BuildPointRow]] = {id: [] for id in self.chapters}
        for point in sorted(tables.build_points, key=lambda point: point.sort):
            self.chapter_points.get(point.chapter, []).append(point)
        self.builds = {row.build: row for row in tables.build_prices}
        self.levels = {row.level: row for row in tables.levels}
        self.welcome = {row.level: row.rewards for row in tables.welcome}
        percent = self.settings.cost_percent
        self.gates = Gates(tables)
        self._triangular = self.settings.level_curve is LevelCurve.TRIANGULAR
        listed = {row.build: row.coins for row in tables.build_prices}
        self.prices = _scaled(self.gates.prices() if self._triangular else listed, percent)
        self._level_coins = _scaled({row.level: row.coins for row in tables.levels}, percent)

        self.minigames = grouped(tables.minigames, lambda row: row.id)
        self.minigame_cells = grouped(tables.minigame_cells, lambda row: (row.minigame, row.form))
        self.cast = {row.id: row for row in tables.cast}
        self.dialogues = {row.id: row for row in tables.dialogues}
        self.chapter_dialogues = grouped(tables.dialogues, lambda row: row.chapter)
        self.talks = {(row.friend, row.level): row for row in tables.dialogues if row.friend}
        self.lines = grouped(sorted(tables.lines, key=lambda r: r.line), lambda row: row.dialogue)

        self.parts = {(row.scene, row.object): row for row in tables.parts}
        self.props = {row.id: row for row in tables.props}
        self.slots = {(row.layout, row.id): row for row in tables.slots}
        self.palettes = {row.id: row for row in tables.palettes}

    def level_cost(self, level: int, mode: LevelMode, curve: LevelCurve | None = None) -> int:
        """What it takes to leave that level, by default under the tables' own curve."""
        level = min(level, len(self.levels))
        by_exp = mode is LevelMode.EXP
        if (curve or self.settings.level_curve) is LevelCurve.LISTED:
            return self.levels[level].exp if by_exp else max(1, self._level_coins[level])
        exp = self.settings.exp_per_build * builds_to_leave(level)
        return max(1, exp if by_exp else self._gate_coins[level])

    @cached_property
    def _gate_coins(self) -> dict[int, int]:
        coins = {level: self.gates.coins_to_leave(level) for level in self.levels}
        return _scaled(coins, self.settings.cost_percent)

    def exp_of(self, build: int) -> int:
        row = None if self._triangular else self.builds.get(build)
        return self.settings.exp_per_build if row is None or row.exp is None else row.exp

    def minigame_at(self, point: BuildPointRow) -> MinigameRow | None:
        forms = self.minigames.get(point.minigame or "", [])
        return min(forms, key=lambda row: row.form is not self.settings.minigame_form, default=None)

    def cued(
        self,
        cue: Cue,
        chapter: str | None = None,
        point: str | None = None,
        build: int | None = None,
    ) -> list[DialogueRow]:
        """The dialogues that play at this cue."""
        rows = self.chapter_dialogues.get(chapter, [])
        return [row for row in rows if (row.cue, row.point, row.build) == (cue, point, build)]

    def task_key(self, point: BuildPointRow) -> str:
        """The key of the text that says what building this point does."""
        if point.slot or point.chapter not in self.chapters:
            return f"prop.{point.object}"
        return f"part.{self.chapters[point.chapter].scene}.{point.object}"
