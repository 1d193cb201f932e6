"""What all models of order share: the size from the bag, and the choice among fitting pieces."""

from collections import Counter
from fractions import Fraction

from game.base.chance import Odds
from game.base.units import CERTAIN
from game.content.pieces import PieceRow
from game.core.explanations import Candidate
from game.core.orders.demand import makeable
from game.core.orders.notes import drawn, note
from game.core.orders.terms import Figure, Stage
from game.core.world import World


def draw_size(world: World) -> int:
    bag = world.state.orders.size_bag
    if not bag:
        bag += [row.size for row in world.content.tables.order_sizes for _ in range(row.cards)]
    size = bag.pop(world.state.chance.below("order_size", len(bag)))
    if world.explanations:
        note(world, Stage.SIZE, size, drawn(Counter(sorted([*bag, size])), size))
    return size


def orderable(world: World) -> list[PieceRow]:
    """The pieces that a generated order may ask for now."""
    level, within_reach = world.state.story.level, makeable(world)
    limits = world.content.tables.orders.chain_limits.items()
    at_limit = {chain for chain, most in limits if _orders_using(world, chain) >= most}
    return [
        row
        for row in world.content.ordered_pieces
        if row.id in within_reach and row.order_level <= level and row.chain not in at_limit
    ]


def last_resort(world: World) -> tuple[str, ...]:
    piece = world.content.tables.orders.fallback_piece
    note(world, Stage.FALLBACK, piece)
    return (piece,)


def pick(world: World, rows: list[PieceRow], **figures: int | str) -> PieceRow:
    """One of the rows, by weight. The figures go into the explanation."""
    piece = _choose(world, rows)
    if world.explanations:
        _note_pick(world, rows, piece, figures)
    return piece


def _choose(world: World, rows: list[PieceRow]) -> PieceRow:
    weights = [_weight_in_parts(world, row) for row in rows]
    if world.content.tables.orders.weighted_choice and any(weights):
        odds = Odds(dict(enumerate(weights)))
        return rows[world.state.chance.weighted("order_piece", odds)]
    best = max(weights)
    ties = [row for row, own in zip(rows, weights, strict=True) if own == best]
    return world.state.chance.choice("order_piece", ties)


def weight(world: World, row: PieceRow) -> Fraction:
    """A piece's weight in an order. Repeats weigh less, or one chain would fill every order."""
    return Fraction(_weight_in_parts(world, row), 100 ** (len(world.state.orders.open) + 1))


def _weight_in_parts(world: World, row: PieceRow) -> int:
    """Times a percentage for each open order and one for the last, as fractions are slow."""
    settings, using_chain = world.content.tables.orders, _orders_using(world, row.chain)
    repeated = row.chain in world.state.orders.previous_chains
    percents: int = settings.open_chain_percent**using_chain
    percents *= settings.previous_chain_percent if repeated else 100
    others: int = 100 ** (len(world.state.orders.open) - using_chain)
    return row.order_weight * percents * others


def _orders_using(world: World, chain: str) -> int:
    of_chain = world.content.units[chain].keys()
    return len(
        [order for order in world.state.orders.open if not of_chain.isdisjoint(order.pieces)]
    )


def _note_pick(
    world: World, rows: list[PieceRow], piece: PieceRow, figures: dict[str, int | str]
) -> None:
    weights = {row.id: weight(world, row) for row in rows}
    shares, best = weights, max(weights.values())
    if not (world.content.tables.orders.weighted_choice and best):
        shares = {name: Fraction(own == best) for name, own in weights.items()}
    total = sum(shares.values())
    among = [
        Candidate(name, float(own), round(CERTAIN * shares[name] / total), name == piece.id)
        for name, own in weights.items()
    ]
    penalties = [
        (Figure.PENALTY, f"{row.id} {row.order_weight} x {float(share):g}")
        for row in rows
        if (share := weights[row.id] / row.order_weight) != 1
    ]
    note(world, Stage.PIECE, piece.id, among, penalties, **figures)
