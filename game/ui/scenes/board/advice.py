"""What the innkeeper has to say about the board."""

from collections.abc import Iterator

from game.base.refusal import Refusal
from game.base.units import MINUTE, SECOND
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint, possible_merges
from game.core.board.merging import can_merge
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.demand import held_ids, wanted
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver
from game.core.orders.tiers import tier_of
from game.core.story.building import Build
from game.core.warehouse.storing import Store
from game.core.world import World
from game.ui.stage import Stage

_ROUTINE = ("merge", "merge_more", "produce")
_TIPS = ("wish", "hold", "tick", "flick", "level", "undo", "keys")
_TIP_LASTS = 40 * SECOND
_AT_A_LOSS = 6 * SECOND
_A_LONG_WAIT = 3 * MINUTE


def advice(stage: Stage) -> str:
    """The key of the text.

    Merging and producing take turns with every click, faster than anyone reads. So a player who is
    busy with them gets a tip that stays.
    """
    topic, now = stage.ask(pressing_topic), stage.game.state.now
    if topic in _ROUTINE and stage.ask(_should_hear_of_swapping):
        return "advice.tip.swap"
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
    if _is_building_the_oven(world):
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
    if not generators and any(piece.charge for piece in world.state.warehouse.pieces):
        yield "fetch_generator"
    if not world.state.wallet[Currency.ENERGY]:
        yield "rest"
    yield "recharging"


def _is_building_the_oven(world: World) -> bool:
    """The player has no generator yet, and two parts of the first one can be merged."""
    content, board = world.content, world.main_board
    owned = held_ids(world) + [piece.id for piece in world.state.gifts]
    if not content.makes.keys().isdisjoint(owned):
        return False
    ovens = content.makers_of(content.tables.orders.fallback_piece)
    chains = {content.pieces[oven].chain for oven in ovens}
    merged = (board.pieces[cell].id for cell, _ in possible_merges(content, board))
    return any(content.pieces[piece].chain in chains for piece in merged)


def _should_hear_of_swapping(world: World) -> bool:
    """For the length of one tip, as a hard order's wait grows long. The first swap ends it."""
    book, now = world.state.orders, world.state.now
    return not book.next_reroll_at and any(
        0 <= now - order.opened_at - _A_LONG_WAIT < _TIP_LASTS
        and tier_of(world, order.pieces).is_hard
        and not isinstance(Reroll(order.id).check(world), Refusal)
        for order in book.open
    )


def _has_a_stored_twin(world: World) -> bool:
    """What an order needs is left, as the hint leaves it."""
    needed = wanted(world)
    return any(
        piece.id not in needed and can_merge(world.content, piece, other)
        for piece in world.state.warehouse.pieces
        for other in world.main_board.pieces.values()
    )
