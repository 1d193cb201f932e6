"""Makes up an order that costs what its tier asks, with the generators that the player has."""

from itertools import combinations
from math import lcm

from game.content.order_models import Tier, TierRow
from game.content.orders import MAX_PIECES_IN_AN_ORDER
from game.core.orders.cost import best_yields, cost_in_energy, effective_cost
from game.core.orders.notes import note
from game.core.orders.picking import draw_size, last_resort, orderable, pick
from game.core.orders.terms import Figure, Stage
from game.core.orders.tiers import tier_at, tier_rows
from game.core.world import World

Choice = tuple[str, ...]


def pieces_of_tier(world: World, tier: Tier, avoid: str = "") -> Choice:
    """An order's pieces, the dearest first. Each leaves a way open to the right cost."""
    row, rows = tier_rows(world.content)[tier], world.content.pieces
    costs, scale = _costs(world, row, avoid)
    size = draw_size(world)
    choices, chosen = _choices(costs, scale, row, size), list[str]()
    if choices and len(choices[0]) != size:
        note(world, Stage.SIZE, len(choices[0]), planned=size)
    while open_to := {piece for choice in choices for piece in choice}.difference(chosen):
        candidates = [rows[piece] for piece in costs if piece in open_to]
        chosen.append(pick(world, candidates, slot=len(chosen) + 1).id)
        choices = [choice for choice in choices if chosen[-1] in choice]
    pieces = tuple(sorted(chosen, key=costs.__getitem__, reverse=True)) or last_resort(world)
    if world.explanations:
        _note_cost(world, row, cost_in_energy(world, pieces))
    return pieces


def _note_cost(world: World, row: TierRow, cost: int) -> None:
    """Where no pieces add up to the tier, the order is of another."""
    tier, span = tier_at(world.content, cost), f"{row.deal_from}-{row.deal_to}"
    missed = [] if tier is row.tier else [(Figure.PLANNED, row.tier)]
    note(world, Stage.COST, cost, counters=missed, verdict=tier, cost_range=span)


def _costs(world: World, row: TierRow, avoid: str) -> tuple[dict[str, int], int]:
    """The costs of the pieces that are not too dear, and the scale that makes them whole."""
    yields = best_yields(world)
    exact = {
        piece.id: cost
        for piece in orderable(world)
        if piece.id != avoid
        and (cost := effective_cost(world.content, yields, [piece.id])) <= row.deal_to
    }
    scale = lcm(*(cost.denominator for cost in exact.values()))
    return {piece: int(cost * scale) for piece, cost in exact.items()}, scale


def _choices(costs: dict[str, int], scale: int, row: TierRow, size: int) -> list[Choice]:
    """The sets of pieces of the nearest size that fit the tier, or else the dearest below it."""
    least, most = row.deal_from * scale, row.deal_to * scale
    too_cheap: dict[Choice, int] = {}
    for count in sorted(range(1, MAX_PIECES_IN_AN_ORDER + 1), key=lambda one: abs(one - size)):
        sums = map(sum, combinations(costs.values(), count))
        totals = dict[Choice, int](zip(combinations(costs, count), sums, strict=True))
        if fitting := [choice for choice, total in totals.items() if least <= total <= most]:
            return fitting
        too_cheap |= {choice: total for choice, total in totals.items() if total < least}
    return [max(too_cheap, key=too_cheap.__getitem__)] if too_cheap else []
