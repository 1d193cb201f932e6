"""What the innkeeper suggests while nothing is selected."""

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint
from game.core.command import AnyCommand
from game.core.orders.serving import Deliver
from game.core.story.building import Build
from game.core.world import World


def advice(world: World) -> str:
    """The key of the text."""

    def possible(command: AnyCommand) -> bool:
        return not isinstance(command.check(world), Refusal)

    board = world.main_board
    topics = {
        "assemble": not any(piece.charge for _, piece in board.free_pieces()),
        "serve": possible(Deliver()),
        "build": possible(Build()),
        "gift": possible(PlaceGift()),
        "merge": hint(world) is not None,
        "full": board.first_empty() is None,
        "rest": not world.state.wallet[Currency.ENERGY],
        "produce": True,
    }
    return "advice." + next(topic for topic, fits in topics.items() if fits)
