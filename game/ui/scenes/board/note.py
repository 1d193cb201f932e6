"""The strip above the selected piece: the innkeeper's advice, or a sale that can be undone."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint
from game.core.board.state import Sale
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.demand import held
from game.core.orders.serving import Deliver
from game.core.story.building import Build
from game.core.warehouse.storing import Store
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, button, slot
from game.ui.pictures import GUIDE, piece_picture, portrait
from game.ui.scenes.board.actions import BoardActions
from game.ui.stage import Stage


def draw_note(stage: Stage, rect: FRect, actions: BoardActions) -> None:
    if actions.last_sale:
        draw_undo(stage, rect, actions.last_sale, actions.undo)
    elif stage.kit.settings.hints and not stage.guide_is_speaking:
        draw_advice(stage.kit, rect, portrait(GUIDE), stage.kit.say(stage.ask(advice)))


def draw_advice(kit: Kit, rect: FRect, face: str, words: str) -> None:
    kit.canvas.plate(rect, theme.PANEL)
    speech(kit, inset(rect, 8).move(0, -2), face, words, theme.ADVICE)


def draw_undo(stage: Stage, rect: FRect, sale: Sale, on_undo: Callable[[], None]) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 8).move(0, -2))
    kit.canvas.plate(rect, theme.PANEL)
    well = inside.left(inside.rest.height, 10)
    piece = sale.sold.piece.id
    slot(kit, well, piece_picture(piece))
    label = Icon("icons/undo"), kit.say("undo")
    button(kit, "undo", inset(inside.right(116, 6), 2, 3), label, on_undo, theme.BLUE)
    what = kit.say("info.sold" if sale.coins else "info.discarded", name=kit.say(f"piece.{piece}"))
    kit.canvas.paragraph(what, theme.ADVICE, inside.rest, "left")


def advice(world: World) -> str:
    """The key of the text."""
    return f"advice.{next(_topics(world))}"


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
    if any(piece.bursts_at for piece in board.pieces.values()):
        yield "bubble"
    if possible(PlaceGift()):
        yield "gift"
    if hint(world):
        yield "merge" if any(piece.is_covered for piece in board.pieces.values()) else "merge_more"
    if any(piece.chest and possible(Tap(cell)) for cell, piece in board.free_pieces()):
        yield "chest"
    if not board.room:
        yield "store" if any(possible(Store(cell)) for cell in board.pieces) else "full"
    yield "produce" if world.state.wallet[Currency.ENERGY] else "rest"
