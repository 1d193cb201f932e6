"""What the innkeeper suggests while nothing is selected."""

from collections.abc import Callable

from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint
from game.core.orders.serving import Deliver
from game.core.story.building import Build
from game.engine.game import Game


def advice(game: Game) -> str:
    """The key of the text."""
    board = game.world.main_board
    topics: dict[str, Callable[[], bool]] = {
        "assemble": lambda: not any(piece.charge for _, piece in board.free_pieces()),
        "serve": lambda: game.allows(Deliver()),
        "build": lambda: game.allows(Build()),
        "gift": lambda: game.allows(PlaceGift()),
        "merge": lambda: hint(game.world, board) is not None,
        "full": lambda: board.first_empty() is None,
        "rest": lambda: not game.state.wallet[Currency.ENERGY],
    }
    return "advice." + next((topic for topic, fits in topics.items() if fits()), "produce")
