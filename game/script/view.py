"""The game as scripts see it. The shape is a contract: add to it, and never change it."""

from typing import Any

from game.base.grid import cell_at
from game.base.units import SECOND, ceil_div, iso
from game.content.board import Cover
from game.content.economy import Currency
from game.core.board.state import Piece
from game.core.economy.wallet import time_to_next_energy
from game.core.orders.serving import Deliver
from game.core.popups import due_popups
from game.core.story.chapters import chapter_number, current_chapter, markers
from game.core.story.levels import coins_to_leave
from game.engine.digest import digest
from game.engine.game import Game

_COVER_MARKS = {Cover.NONE: "{}", Cover.HALF: "({})", Cover.FULL: "[{}]"}


def state_view(game: Game) -> dict[str, Any]:
    world, state, story = game.world, game.state, game.state.story
    next_energy = time_to_next_energy(world)
    return {
        "now": iso(state.utc),
        "level": story.level,
        "coins": state.wallet[Currency.COIN],
        "gems": state.wallet[Currency.GEM],
        "energy": state.wallet[Currency.ENERGY],
        "next_energy_in": None if next_energy is None else ceil_div(next_energy, SECOND),
        "level_coins": story.level_coins,
        "level_cost": coins_to_leave(game.content, story.level),
        "chapter": chapter_number(world, current_chapter(world)),
        "builds": len(story.built) - len(state.set_aside.points),
        "build_points": [{"id": p.id, "cost": story.prices[p.id]} for p in markers(world)],
        "board": {cell: _piece_view(game, piece) for cell, piece in world.main_board.occupied()},
        "orders": [
            {
                "id": order.id,
                "pieces": list(order.pieces),
                "coins": order.coins,
                "ready": game.allows(Deliver(order.id)),
                "customer": order.customer,
                "strategy": order.strategy,
                "tray": order.tray,
            }
            for order in state.orders.open
        ],
        "gifts": [gift.id for gift in state.gifts],
        "popups": [{"kind": due.kind, "subject": due.subject} for due in due_popups(world)],
        "seed": state.chance.seed,
        # The game has no warehouse and no activities; scripts may still look for both.
        "warehouse": {"slots": 0, "pieces": [], "next_price": None},
        "activities": {},
        "digest": digest(state),
    }


def _piece_view(game: Game, piece: Piece) -> dict[str, Any]:
    view = {
        "piece": piece.id,
        "cover": piece.cover.value,
        "bubble": False,
        "energy_spent": piece.energy_spent,
    }
    if charge := piece.charge:
        wait = 0 if charge.ready_at is None else charge.ready_at - game.state.now
        view |= {"taps": charge.taps, "storage": charge.storage, "ready_in": ceil_div(wait, SECOND)}
    return view


def draw_board(game: Game) -> str:
    board, state = game.world.main_board, game.state
    labels = {cell: _COVER_MARKS[p.cover].format(p.id) for cell, p in board.occupied()}
    rows = [["", *(cell_at(x, 0)[0] for x in range(board.columns))]]
    for y in range(board.rows):
        rows.append([str(y + 1), *(labels.get(cell_at(x, y), ".") for x in range(board.columns))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [" ".join(map(str.center, row, widths)).rstrip() for row in rows]
    balances = ", ".join(f"{currency} {state.wallet[currency]}" for currency in Currency)
    lines.append(f"Level {state.story.level}, {balances}.   [under snow]  (under ice)")
    for order in state.orders.open:
        ready = ", ready" if game.allows(Deliver(order.id)) else ""
        lines.append(f"Order {order.id}: {' '.join(order.pieces)} for {order.coins}{ready}")
    if state.gifts:
        lines.append(f"Gifts: {' '.join(gift.id for gift in state.gifts)}")
    return "\n".join(lines)
