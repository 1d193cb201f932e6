"""Smiles in batches: the trays fill at once, and clearing them fills the jar."""

from fractions import Fraction

from game.base.rows import for_level
from game.content.economy import Rewards
from game.content.liveops.special_orders import SmileBatchRow
from game.core.activities.progress import SmilesProgress
from game.core.orders.cost import cost_in_energy
from game.core.orders.dealing import deal_batch
from game.core.orders.demand import in_trays
from game.core.orders.trays import tray_count
from game.core.world import World
from game.liveops.bundles import head_start


def share_out(smiles: int, costs: dict[int, int], most: int) -> dict[int, int]:
    """One for each order, dearest first. Each further smile goes where it stands for most cost."""
    shares = dict.fromkeys(sorted(costs, key=costs.__getitem__, reverse=True)[: max(0, smiles)], 1)
    for _ in range(min(smiles, most * len(shares)) - len(shares)):
        with_room = (order for order, share in shares.items() if share < most)
        shares[max(with_room, key=lambda order: Fraction(costs[order], shares[order]))] += 1
    return shares


class Batches:
    def __init__(self, world: World, activity: str, progress: SmilesProgress) -> None:
        self._world, self._activity, self._progress = world, activity, progress

    def take_up(self) -> None:
        """Deals a batch if none is under way, as the activity or a save opens."""
        self._world.state.orders.steady_trays.setdefault(self._activity, self._row.steady_trays)
        if not self._progress.batch_target:
            self._progress.smiles = min(self._progress.smiles, self._target() - 1)
            self.deal()

    def deal(self) -> None:
        self._world.state.orders.steady_trays[self._activity] = self._row.steady_trays
        deal_batch(self._world)
        self._progress.batch_target, self._progress.marks = self._target(), {}
        self._mark_from(0)

    def welcome(self, newcomer: int) -> None:
        """It takes over the smiles of any order that has left unserved."""
        if any(order.id == newcomer for order in in_trays(self._world)):
            self._mark_from(newcomer)

    def _mark_from(self, first_order: int) -> None:
        """Gives the unmarked orders what the jar would lack once the marked ones are served."""
        world, progress = self._world, self._progress
        still_open = {order.id for order in world.state.orders.open}
        marks = {order: smiles for order, smiles in progress.marks.items() if order in still_open}
        if (lacking := progress.batch_target - progress.smiles - sum(marks.values())) > 0:
            costs = {
                order.id: cost_in_energy(world, order.pieces)
                for order in in_trays(world)
                if order.id >= first_order and order.id not in marks
            }
            marks |= share_out(lacking, costs, self._row.most_smiles)
        progress.marks = marks

    def prize(self) -> Rewards:
        return head_start(self._world, in_trays(self._world), self._row.return_percent)

    @property
    def _row(self) -> SmileBatchRow:
        rows = self._world.content.tables.smile_batches
        reached = for_level(rows, self._world.state.story.level)
        return reached or min(rows, key=lambda row: row.from_level)

    def _target(self) -> int:
        return (tray_count(self._world) * self._row.average_tenths + 5) // 10
