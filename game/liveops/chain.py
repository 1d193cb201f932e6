"""A chain of gifts, in which each paid cell opens the free ones behind it."""

from game.content.economy import Rewards
from game.content.liveops.offers import LinkRow
from game.core.activities.progress import ChainProgress
from game.core.economy.rewards import total_of
from game.liveops.live import AnyLive
from game.liveops.terms import Ware

LINK = "cell."


def link_key(position: int) -> str:
    return f"{LINK}{position + 1}"


class Chain:
    """Positions count from zero, and go on through every loop."""

    def __init__(self, live: AnyLive, progress: ChainProgress) -> None:
        self.live, self.progress = live, progress
        self.rows = live.index.links.get(live.id, [])
        self._loop = [row for row in self.rows if row.loops]

    @property
    def is_endless(self) -> bool:
        return bool(self._loop)

    @property
    def has_free_cells(self) -> bool:
        """True if free cells are in reach that have not been made prizes yet."""
        return self._next_paid != self.progress.taken

    @property
    def free_rewards(self) -> Rewards:
        """All that a claim would pay now."""
        ahead = (self.rewards_of(row) for _, row in self._free_cells(self.progress.taken))
        return total_of((*(prize.rewards for prize in self.live.run.unclaimed), *ahead))

    @property
    def front(self) -> int:
        """The first position that has not been paid out."""
        position = self.progress.taken
        while position and self.live.is_unclaimed(link_key(position - 1)):
            position -= 1
        return position

    def at(self, position: int) -> LinkRow | None:
        if position < len(self.rows):
            return self.rows[position]
        return self._loop[(position - len(self.rows)) % len(self._loop)] if self._loop else None

    def rewards_of(self, row: LinkRow) -> Rewards:
        return self.live.index.dressed(self.live.run.edition.theme, row.rewards)

    def open_free_cells(self) -> None:
        for position, row in self._free_cells(self.progress.taken):
            self.progress.taken += 1
            self.live.award(link_key(position), self.rewards_of(row))

    def wares(self) -> list[Ware]:
        position = self._next_paid
        if (row := self.at(position)) is None or row.product is None:
            return []
        behind = tuple(self.rewards_of(free) for _, free in self._free_cells(position + 1))
        return [Ware(row.product, link_key(position), self.rewards_of(row), behind)]

    def sold(self, item: str) -> None:
        if item == link_key(self._next_paid):
            self.open_free_cells()
            self.progress.taken += 1
            self.open_free_cells()

    @property
    def _next_paid(self) -> int:
        return self.progress.taken + len(self._free_cells(self.progress.taken))

    def _free_cells(self, start: int) -> list[tuple[int, LinkRow]]:
        """From there up to the next paid one."""
        cells: list[tuple[int, LinkRow]] = []
        while (row := self.at(start + len(cells))) and not row.product:
            cells.append((start + len(cells), row))
        return cells
