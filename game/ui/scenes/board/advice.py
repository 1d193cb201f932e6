"""What the innkeeper has to say about the board."""

from collections.abc import Iterator

from game.base.refusal import Refusal
from game.base.units import SECOND
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint
from game.core.board.merging import can_merge
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.demand import held, wanted
from game.core.orders.serving import Deliver
from game.core.story.building import Build
from game.core.warehouse.storing import Store
from game.core.world import World
from game.ui.stage import Stage

_ROUTINE = ("merge", "merge_more", "produce")
_TIPS = ("wish", "hold", "tick", "flick", "level", "undo", "keys")
_TIP_LASTS = 40 * SECOND
_AT_A_LOSS = 6 * SECOND


def advice(stage: Stage) -> str:
    """The key of the text.

    Merging and producing take turns with every click, faster than anyone reads. So a player who is
    busy with them gets a tip that stays.
    """
    topic, now = stage.ask(pressing_topic), stage.game.state.now
    if topic in _ROUTINE and now - stage.acted_at < _AT_A_LOSS:
        return f"advice.tip.{_TIPS[now // _TIP_LASTS % len(_TIPS)]}"
    return f"advice.{topic}"


def pressing_topic(world: World) -> str:
    return next(_topics(world))


def _topics(world: World) -> Iterator[str]:
    """Those that fit, the most pressing first."""

    def possible(command: AnyCommand) -> bool:
        return not isinstance(command.check(world), Refusal)

    board = world.main_board
    if held(world).keys().isdisjoint(world.content.generators):
        yield "assemble"
    if possible(Deliver()):
        yield "serve"
    if possible(Build()):
        yield "build"
    if possible(PlaceGift()):
        yield "gift"
    if hint(world):
        yield "merge" if any(piece.is_covered for piece in board.pieces.values()) else "merge_more"
    if any(piece.chest and possible(Tap(cell)) for cell, piece in board.free_pieces()):
        yield "chest"
    if not board.room:
        yield "store" if any(possible(Store(cell)) for cell in board.pieces) else "full"
    generators = [cell for cell, piece in board.free_pieces() if piece.charge]
    if any(possible(Tap(cell)) for cell in generators):
        yield "produce"
    if _has_a_stored_twin(world):
        yield "fetch_twin"
    if any(piece.bursts_at for piece in board.pieces.values()):
        yield "bubble"
    if not generators:
        yield "fetch_generator"
    if not world.state.wallet[Currency.ENERGY]:
        yield "rest"
    yield "recharging"


def _has_a_stored_twin(world: World) -> bool:
    """What an order needs is left, as the hint leaves it."""
    needed = wanted(world)
    return any(
        piece.id not in needed and can_merge(world.content, piece, other)
        for piece in world.state.warehouse.pieces
        for other in world.main_board.pieces.values()
    )
