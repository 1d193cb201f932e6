"""The state that a new game starts in."""

from game.base.chance import Chance
from game.base.units import Millis
from game.content.content import Content
from game.content.economy import Currency
from game.core.board.state import MAIN, Board, new_piece
from game.core.daily.counting import turn_the_day
from game.core.economy.state import Wallet
from game.core.economy.wallet import set_energy_timer
from game.core.explanations import Explanations
from game.core.orders.dealing import fill_trays
from game.core.shop.stocking import restock_if_due
from game.core.state import GameState
from game.core.story.chapters import enter_next_chapter
from game.core.story.levels import convert_progress
from game.core.story.narration import narrate_first_launch
from game.core.warehouse.expanding import starting_slots
from game.core.world import World
from game.engine.game import Game


def new_game(content: Content, seed: int, utc: Millis, reasons: Explanations | None = None) -> Game:
    """A game at its first moment. `reasons` is told why its first orders were dealt."""
    start = content.tables.wallet
    balances = {
        Currency.COIN: start.starting_coins,
        Currency.GEM: start.starting_gems,
        Currency.ENERGY: start.starting_energy,
    }
    board = _starting_board(content)
    state = GameState(utc, 0, Chance(seed), Wallet(balances), {MAIN: board})
    state.discovered = {piece.id: 0 for _, piece in board.free_pieces()}
    state.warehouse.slots = starting_slots(content)
    world = World(content, state)
    world.explanations = reasons
    turn_the_day(world)
    restock_if_due(world)
    set_energy_timer(world)
    convert_progress(world)
    enter_next_chapter(world)
    narrate_first_launch(world)
    fill_trays(world)
    return Game(content, state)


def _starting_board(content: Content) -> Board:
    board = Board(MAIN, content.tables.board.columns, content.tables.board.rows)
    for row in content.tables.start:
        piece = board.pieces[row.cell] = new_piece(content, row.piece)
        piece.cover = row.cover
    return board
