"""The game as scripts see it. The shape is a contract: add to it, and never change it."""

from dataclasses import asdict
from typing import Any

from game.base.grid import Cell, cell_at
from game.base.units import iso
from game.content.board import Cover
from game.content.economy import Currency
from game.content.features import StateValue
from game.content.flows import Flow
from game.content.player import LookKind
from game.core.board.state import MINIGAME, Board, Piece
from game.core.daily.values import state_value
from game.core.economy.buying_energy import energy_offer
from game.core.guide.steps import current_step
from game.core.orders.serving import Deliver
from game.core.player.looks import worn
from game.core.player.reminders import schedule
from game.core.player.state import Letter
from game.core.popups import due_popups, queued_popups
from game.core.production.pipeline import forecast
from game.core.shop.stocking import all_offers
from game.core.story.chapters import chapter_number, current_entry, markers
from game.core.story.levels import level_cost
from game.core.story.minigames import is_solved, minigame_under_way
from game.core.story.route import builds_made
from game.core.warehouse.expanding import next_slot_price
from game.engine.digest import digest
from game.engine.game import Game
from game.liveops.calendar import cycle_day
from game.liveops.roster import marks_on
from game.script.activity_view import activities_view, store_view
from game.script.countdown import seconds_left
from game.script.meta_view import meta_view

_COVER_MARKS = {Cover.NONE: "{}", Cover.HALF: "({})", Cover.FULL: "[{}]", Cover.REWARD: "[{}]*"}


def state_view(game: Game) -> dict[str, Any]:
    world, state, story = game.world, game.state, game.state.story
    entry, step = current_entry(world), current_step(world)
    return {
        "now": iso(state.utc),
        "level": story.level,
        "coins": state.wallet[Currency.COIN],
        "gems": state.wallet[Currency.GEM],
        "energy": state.wallet[Currency.ENERGY],
        "next_energy_in": seconds_left(game.world, state.wallet.next_energy_at),
        "energy_price": energy_offer(world).gems,
        "boost": state.fortune.boost,
        "level_mode": story.mode.value,
        "level_progress": story.progress,
        "level_cost": level_cost(world, story.level),
        "chapter": chapter_number(world, entry.chapter),
        "chapter_id": entry.chapter,
        "palette": entry.palette or game.content.story.chapters[entry.chapter].palette,
        "builds": builds_made(world),
        "build_points": [{"id": p.id, "cost": story.prices[p.id]} for p in markers(world)],
        "under_way": story.under_way,
        "minigame": _minigame_view(game),
        "board": _board_view(game, world.main_board),
        "orders": [
            {
                "id": order.id,
                "pieces": list(order.pieces),
                "coins": order.coins,
                "ready": game.allows(Deliver(order.id)),
                "customer": order.customer,
                "strategy": order.strategy,
                "tray": order.tray,
                "smiles": sum(mark.smiles for _, mark in marks_on(world, order)),
            }
            for order in state.orders.open
        ],
        "gifts": [gift.id for gift in state.gifts],
        "popups": [{"kind": due.kind, "subject": due.subject} for due in queued_popups(world)],
        "home_popups": [due.kind for due in due_popups(world, Flow.HOME)],
        "guide": {"step": step.row.id if step else None, "skipped": state.guide.skipped},
        "profile": {"name": state.profile.name}
        | {kind.value: worn(world, kind).id for kind in LookKind},
        "inbox": [_letter_view(game, letter) for letter in state.inbox.letters],
        "rating": {"prompts": state.rating.prompts, "stars": state.rating.stars},
        "reminders": [
            {"kind": kind, "in": seconds_left(game.world, at)} for at, kind in schedule(world)
        ],
        "seed": state.chance.seed,
        "groups": dict(game.content.groups),
        "reroll_in": seconds_left(game.world, state.orders.next_reroll_at),
        "warehouse": {
            "slots": state.warehouse.slots,
            "pieces": [piece.id for piece in state.warehouse.pieces],
            "next_price": next_slot_price(world),
            "parts": dict(state.warehouse.parts),
        },
        "shop": {
            "offers": [asdict(offer) for offer in all_offers(world)],
            "refresh_in": seconds_left(game.world, state.shop.refresh_at),
        },
        "values": {str(value.value): state_value(world, value) for value in StateValue},
        "cycle_day": cycle_day(game.content, state.utc),
        "activities": activities_view(game),
        "side_boards": {
            board.id: _board_view(game, board)
            for _, progress in state.activities.with_boards()
            for board in progress.boards
        },
        "store": store_view(game),
        **meta_view(world),
        "digest": digest(state),
    }


def _minigame_view(game: Game) -> dict[str, Any] | None:
    row = minigame_under_way(game.world)
    if row is None:
        return None
    board = _board_view(game, game.state.boards[MINIGAME])
    return {"id": row.id, "goal": row.goal, "solved": is_solved(game.world), "board": board}


def _letter_view(game: Game, letter: Letter) -> dict[str, Any]:
    fields = asdict(letter)
    fields["expires_in"] = seconds_left(game.world, fields.pop("expires_at"))
    return fields


def _board_view(game: Game, board: Board) -> dict[str, Any]:
    return {cell: _piece_view(game, piece) for cell, piece in board.occupied()}


def _piece_view(game: Game, piece: Piece) -> dict[str, Any]:
    view: dict[str, Any] = {
        "piece": piece.id,
        "cover": piece.cover.value,
        "bubble": piece.bursts_at is not None,
        "energy_spent": piece.energy_spent,
    }
    if piece.bursts_at is not None:
        view["bursts_in"] = seconds_left(game.world, piece.bursts_at)
    if charge := piece.charge:
        wait = seconds_left(game.world, charge.ready_at) or 0
        view |= {"taps": charge.taps, "storage": charge.storage, "ready_in": wait}
    if piece.chest and (row := game.content.chests.get(piece.id)):
        view |= {"taps": row.taps - piece.chest.taken, "locked": piece.chest.locked}
        view["ready_in"] = (
            seconds_left(game.world, piece.chest.opens_at) if piece.chest.locked else 0
        )
    elif piece.chest:
        view["choices"] = list(piece.chest.choices)
    return view


def odds_view(game: Game, cell: Cell) -> list[dict[str, Any]] | None:
    """None unless the cell holds a generator."""
    piece = game.world.main_board.pieces.get(cell)
    if piece is None or piece.charge is None:
        return None
    drops = forecast(game.world, piece.id, piece.charge).drops
    return [{"piece": d.piece, "odds_ppm": d.odds, "stage": d.stage.value} for d in drops]


def _label(piece: Piece) -> str:
    return (_COVER_MARKS[piece.cover] if piece.bursts_at is None else "<{}>").format(piece.id)


def draw_board(game: Game) -> str:
    board, state = game.world.main_board, game.state
    labels = {cell: _label(piece) for cell, piece in board.occupied()}
    rows = [["", *(cell_at(x, 0)[0] for x in range(board.columns))]]
    for y in range(board.rows):
        rows.append([str(y + 1), *(labels.get(cell_at(x, y), ".") for x in range(board.columns))])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [" ".join(map(str.center, row, widths)).rstrip() for row in rows]
    balances = ", ".join(f"{currency} {state.wallet[currency]}" for currency in Currency)
    legend = "[under snow]  [under a prize]*  (under ice)  <in a bubble>"
    lines.append(f"Level {state.story.level}, {balances}.   {legend}")
    for order in state.orders.open:
        ready = ", ready" if game.allows(Deliver(order.id)) else ""
        lines.append(f"Order {order.id}: {' '.join(order.pieces)} for {order.coins}{ready}")
    for title, pieces in (("Warehouse", state.warehouse.pieces), ("Gifts", state.gifts)):
        if pieces:
            lines.append(f"{title}: {' '.join(piece.id for piece in pieces)}")
    return "\n".join(lines)
