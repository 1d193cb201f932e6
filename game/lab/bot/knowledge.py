"""What a practised player knows of the pieces without looking, worked out once from the tables."""

from game.content.content import Content
from game.core.board.collecting import worth_of
from game.core.board.merging import loses_its_buyers
from game.core.world import World


class Knowledge:
    def __init__(self, content: Content) -> None:
        self.mergeable = frozenset(
            piece for piece in content.merges_into if not loses_its_buyers(content, piece)
        )
        self.dead_ends = content.products - self.mergeable
        """The products that it merges no further."""
        self.halves = {higher: lower for lower, higher in content.merges_into.items()}
        tapped = content.card_packs, content.liveops.tokens, content.liveops.exports
        self.to_collect = frozenset(
            piece
            for piece in content.pieces
            if worth_of(content, piece) or any(piece in kind for kind in tapped)
        )
        self.to_open = self.to_collect.union(content.chests, content.choice_chests)
        self.free_deals = frozenset(row.id for row in content.tables.deals if not row.gems)
        boosts = ((row.multiplier, row.least_energy) for row in content.tables.boosts)
        self.boosts = sorted(boosts, reverse=True)
        self.energy = {row.id: row.equiv_energy for row in content.tables.pieces}
        self.makers = {piece: _makers(content, piece) for piece in content.pieces}


def _makers(content: Content, piece: str) -> list[str]:
    """Converters first: they are the nearer step, and using one up frees its cell."""
    rows, chain = content.pieces, content.pieces[piece].chain
    found = [
        generator
        for generator, lanes in content.lanes.items()
        if piece in content.makes.get(generator, ()) or chain == lanes.main.chain
    ]
    return sorted(found, key=lambda one: (one in content.makes, -rows[one].level))


def knowledge_of(world: World) -> Knowledge:
    kept: Knowledge | None = world.derived.get(Knowledge)
    if kept is None:
        kept = world.derived[Knowledge] = Knowledge(world.content)
    return kept
