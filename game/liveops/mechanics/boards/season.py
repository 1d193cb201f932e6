"""A board with levels, trophies, a story, a pass and an endless offer around it."""

from functools import cached_property
from typing import Any

from game.content.liveops.side_boards import SceneRow, TrophyRow
from game.core.activities.tokens import Redeemed
from game.liveops.chain import LINK, Chain
from game.liveops.lanes import Lanes
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.roles import recycle_prizes
from game.liveops.stages import Stages
from game.liveops.terms import Ware


def trophy_key(row: TrophyRow) -> str:
    return f"trophy.{row.id}"


class Season(Boards):
    watches = (*Boards.watches, Redeemed)

    @cached_property
    def stages(self) -> Stages:
        """The levels after the first."""
        return Stages(self, self.progress.climb, ends_the_run=False)

    @cached_property
    def lanes(self) -> Lanes:
        return Lanes(self, self.progress.lanes)

    @cached_property
    def chain(self) -> Chain:
        return Chain(self, self.progress.chain)

    @property
    def level(self) -> int:
        return self.progress.climb.reached + 1

    @property
    def trophies(self) -> list[TrophyRow]:
        return self.index.trophies.get(self.id, [])

    @property
    def scenes(self) -> list[SceneRow]:
        return self.index.scenes.get(self.run.edition.theme, [])

    @property
    def scene_due(self) -> SceneRow | None:
        unseen = self.scenes[self.progress.scenes_seen :]
        return unseen[0] if unseen and self.has_found(unseen[0].opens_with) else None

    @property
    def awaits_a_visit(self) -> bool:
        return self.chain.has_free_cells

    @property
    def pays_for_a_visit(self) -> bool:
        return self.chain.has_free_cells

    def stars_of(self, trophy: TrophyRow) -> int:
        return sum(map(self.has_found, trophy.pieces))

    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "level": self.level,
            "exp": self.stages.total,
            "trophies": {row.id: self.stars_of(row) for row in self.trophies},
            "scenes_seen": self.progress.scenes_seen,
            "pass": self.lanes.summary(),
            "cell": self.chain.front + 1,
        }

    def wares(self) -> list[Ware]:
        return self.lanes.wares() + self.chain.wares()

    def sold(self, item: str) -> None:
        (self.chain if item.startswith(LINK) else self.lanes).sold(item)

    def visit(self) -> None:
        self.chain.open_free_cells()

    def notice(self, event: Any) -> None:
        if not isinstance(event, Redeemed):
            super().notice(event)
        elif event.activity == self.id:
            self.enter()
            self.stages.add(event.points)

    def follow_discoveries(self) -> None:
        super().follow_discoveries()
        self.lanes.discover(self.progress.found)
        for row in self.trophies:
            if row.id not in self.progress.trophies and self.stars_of(row) == len(row.pieces):
                self.progress.trophies.append(row.id)
                self.award(trophy_key(row), row.rewards)

    def set_up(self) -> None:
        self.progress.lanes.theme = self.run.edition.theme
        super().set_up()
        self.stages.add(0)  # A level may have become cheaper.

    def close(self) -> None:
        self.lanes.close()
        recycle_prizes(self)
        super().close()
