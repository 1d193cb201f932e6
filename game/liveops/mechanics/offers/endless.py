"""An endless chain by itself."""

from functools import cached_property
from typing import Any

from game.core.activities.progress import ChainProgress
from game.core.activities.state import Edition
from game.liveops.chain import Chain
from game.liveops.live import Live
from game.liveops.terms import Ware


class Endless(Live[ChainProgress]):
    @staticmethod
    def begin(edition: Edition) -> ChainProgress:
        return ChainProgress()

    @cached_property
    def chain(self) -> Chain:
        return Chain(self, self.progress)

    @property
    def complete(self) -> bool:
        return self.chain.at(self.progress.taken) is None

    @property
    def awaits_a_visit(self) -> bool:
        return self.chain.has_free_cells

    @property
    def pays_for_a_visit(self) -> bool:
        return self.chain.has_free_cells

    def summary(self) -> dict[str, Any]:
        return {"cell": self.chain.front + 1}

    def visit(self) -> None:
        self.chain.open_free_cells()

    def wares(self) -> list[Ware]:
        return self.chain.wares()

    def sold(self, item: str) -> None:
        self.chain.sold(item)
