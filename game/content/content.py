"""The tables, indexed for the questions that the rules ask."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, Self

from game.base.rows import grouped
from game.content.drop_model import Predictor
from game.content.drops import Lanes, lane_of
from game.content.economy import CURRENCIES, Rewards
from game.content.flows import Flow
from game.content.liveops.index import LiveOpsIndex
from game.content.meta.index import MetaIndex
from game.content.model_pools import ModelPools, pools_of
from game.content.pieces import GeneratorKind, GeneratorRow, PieceRow
from game.content.provenance import Provenance
from game.content.story_index import StoryIndex
from game.content.tables import Tables


class Content:
    """Read-only. The indexes tolerate broken references, so that the checks can use them."""

    def __init__(
        self,
        tables: Tables,
        groups: Mapping[str, str] | None = None,
        predictor: Predictor | None = None,
        provenance: Provenance | None = None,
    ) -> None:
        self.tables = tables
        self.provenance = provenance or Provenance()
        self.groups = dict(groups or {})
        """By A/B test, the group that gets these tables."""
        self.predictor = predictor
        """The drop model. A Rulebook supplies it while its switch is on."""
        self.pieces = {row.id: row for row in tables.pieces}
        self.generators = {row.id: row for row in tables.generators}
        self.resources = {row.id: row for row in tables.resources}
        self.chests = {row.id: row for row in tables.chests}
        self.choice_chests = {row.id: row for row in tables.choice_chests}
        self.card_packs = {row.id: row for row in tables.card_packs}
        self.tools = {row.id: row for row in tables.tools}
        self.chains = self._index_chains()
        self.merges_into = {
            lower.id: higher.id
            for chain in self.chains.values()
            for lower, higher in pairwise(chain)
        }
        self.ladders = {
            row.id: [higher.id for higher in chain[index:]]
            for chain in self.chains.values()
            for index, row in enumerate(chain)
        }
        """Each piece, then all that it can be merged up to."""
        self.units = {
            name: {row.id: 1 << index for index, row in enumerate(chain)}
            for name, chain in self.chains.items()
        }
        """By chain, the first-level pieces that each of its pieces is merged from."""
        self.ordered_pieces = [row for row in tables.pieces if row.order_weight]
        self.unorderable = frozenset(
            row.id for row in tables.pieces if row.instant_order or self.is_over_limit(row.id)
        )
        """The products that only a guest of their own would buy."""
        self.start = {row.cell: row for row in tables.start}

        lasting = [row for row in tables.generators if row.kind is not GeneratorKind.CONVERTER]
        self.families = frozenset(self.pieces[r.id].chain for r in lasting if r.id in self.pieces)
        self.makes = {row.id: self._merged_from(self._drops_of(row)) for row in lasting}
        """All that a generator leads to, by way of converters too. A converter runs out."""
        self.products = frozenset[str]().union(*self.makes.values())
        self.automatic = frozenset(r.id for r in lasting if r.kind is GeneratorKind.AUTOMATIC)
        self.lanes = self._index_lanes()
        self.patches = {row.id: row.piece for row in tables.patches}
        self.lucky_drops = {row.id: row for row in tables.lucky_drops}
        self.model_pools = self._index_model_pools()
        self.boosts = {row.multiplier: row for row in tables.boosts}

        self.unlocks = {row.feature: row.level for row in tables.unlocks}
        self.unlock_days = {row.feature: row.day for row in tables.unlocks if row.day > 1}
        self.switched_off = frozenset(
            row.feature
            for row in tables.unlocks
            if not getattr(tables.switches, row.switch or row.feature, True)
        ) | (
            {row.unlock for row in tables.activities}
            - {row.unlock for row in tables.activities if row.enabled}
        )
        self.slot_prices = {row.slot: row.gems for row in tables.warehouse}

        self.trays = sorted(tables.trays, key=lambda tray: (-tray.weight, tray.id))
        self.event_trays = sorted(self.trays, key=lambda tray: -tray.event_weight)
        self.strategies = {row.id: row for row in tables.strategies}
        self.tutorial_orders = sorted(tables.tutorial_orders, key=lambda row: row.id)

        self.story = StoryIndex(tables)
        self.liveops = LiveOpsIndex(tables)
        self.meta = MetaIndex(tables)
        self.catalogue = {row.id: row for row in tables.products}
        self.shelf = [row for row in tables.products if row.rewards]
        self.placements = {row.placement: row for row in tables.placements}
        self.looks = {row.id: row for row in tables.looks}
        self.items = frozenset(
            (*CURRENCIES, *self.pieces, *self.looks, *self.meta.supplies, *self.meta.companions)
        )
        """Whatever can be a reward."""
        self.popup_weights = {
            flow: {row.kind: row.weight for row in tables.popups if row.flow is flow}
            for flow in Flow
        }

    def for_seed(self, seed: int) -> Self:
        """Itself, so that it can stand in for a Rulebook."""
        return self

    def but(self, **tables: Any) -> "Content":
        """A copy with some tables replaced. It is not checked."""
        return Content(replace(self.tables, **tables), self.groups, self.predictor)

    def snow_at(self, cell: str) -> str:
        return self.start.get(cell, self.tables.start[0]).snow

    def prize_at(self, cell: str) -> Rewards:
        return self.start[cell].rewards if cell in self.start else {}

    def is_item(self, item: str) -> bool:
        return item in self.items

    def is_minigame_piece(self, piece: str) -> bool:
        chain = self.pieces[piece].chain
        return any(self.pieces[row.goal].chain == chain for row in self.tables.minigames)

    def chain_of(self, piece: str) -> list[PieceRow]:
        return self.chains[self.pieces[piece].chain]

    def units_of(self, piece: str) -> int:
        """How many first-level pieces this one is merged from."""
        return self.units[self.pieces[piece].chain][piece]

    def makers_of(self, piece: str) -> list[str]:
        """The generators whose drops can be merged up to this piece."""
        return [generator for generator, made in self.makes.items() if piece in made]

    def is_generator_part(self, piece: str) -> bool:
        """True of a working generator and of its fragments."""
        return self.pieces[piece].chain in self.families

    def is_over_limit(self, piece: str) -> bool:
        """True of a piece too high for generated orders, and short of the top."""
        row = self.pieces[piece]
        return bool(row.price) and not row.order_weight and not row.instant_order

    def _index_chains(self) -> dict[str, list[PieceRow]]:
        by_level = sorted(self.tables.pieces, key=lambda row: row.level)
        return grouped(by_level, lambda row: row.chain)

    def _index_lanes(self) -> dict[str, Lanes]:
        lanes, percent = {}, self.tables.dda.help_higher_percent
        for row in self.tables.generators:
            if main := lane_of(row.main_drops, self.pieces, percent):
                lanes[row.id] = Lanes(main, lane_of(row.side_drops, self.pieces, percent))
        return lanes

    def _index_model_pools(self) -> dict[str, ModelPools]:
        """A generator that costs no energy has no value per energy, and so is left out."""
        pools = {}
        for row in self.tables.drop_model_pools:
            if row.id in self.lanes and self.generators[row.id].energy:
                lucky = self.lucky_drops[row.id].drops if row.id in self.lucky_drops else {}
                pools[row.id] = pools_of(row, self.lanes[row.id], lucky, self.pieces)
        return pools

    def _merged_from(self, drops: Iterable[str]) -> frozenset[str]:
        made, waiting = set[str](), list(drops)
        while waiting:
            for piece in set(self.ladders.get(waiting.pop(), ())) - made:
                made.add(piece)
                if piece in self.generators:
                    waiting += self._drops_of(self.generators[piece])
        return frozenset(made)

    @staticmethod
    def _drops_of(row: GeneratorRow) -> list[str]:
        return [piece for piece, weight in (row.main_drops | row.side_drops).items() if weight]
