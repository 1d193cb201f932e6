"""The strip above the selected piece: the innkeeper's advice, or a sale that can be undone."""

from collections.abc import Callable

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.demand import held
from game.core.orders.serving import Deliver
from game.core.story.building import Build
from game.core.story.fund import fund_goal
from game.core.warehouse.storing import Store
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, button, slot
from game.ui.pictures import GUIDE, piece_picture, portrait
from game.ui.stage import Stage


def draw_note(stage: Stage, rect: FRect, on_undo: Callable[[], None]) -> None:
    kit, sale = stage.kit, stage.game.state.last_sale
    if not sale and not kit.settings.hints:
        return
    kit.canvas.plate(rect, theme.PANEL)
    inside = Cutter(inset(rect, 8).move(0, -2))
    well = inside.left(inside.rest.height, 10)
    if sale is None:
        kit.canvas.plate(well, theme.PORTRAIT_WELL)
        kit.canvas.icon(portrait(GUIDE), (well.centerx, well.centery - 2), well.width + 2)
        kit.canvas.paragraph(kit.say(stage.ask(advice)), theme.ADVICE, inside.rest, "left")
        return
    piece = sale.sold.piece.id
    slot(kit, well, piece_picture(piece))
    label = Icon("icons/undo"), kit.say("undo")
    button(kit, "undo", inset(inside.right(116, 6), 2, 3), label, on_undo, theme.BLUE)
    what = kit.say("info.sold" if sale.coins else "info.discarded", name=kit.say(f"piece.{piece}"))
    kit.canvas.paragraph(what, theme.ADVICE, inside.rest, "left")


def advice(world: World) -> str:
    """The key of the text."""

    def possible(command: AnyCommand) -> bool:
        return not isinstance(command.check(world), Refusal)

    board, pair = world.main_board, hint(world)
    topics = {
        "assemble": held(world).keys().isdisjoint(world.content.generators),
        "serve": possible(Deliver()),
        "fund": fund_goal(world) is not None and possible(Build()),
        "build": possible(Build()),
        "bubble": any(piece.bursts_at for piece in board.pieces.values()),
        "gift": possible(PlaceGift()),
        "merge": pair is not None and any(p.is_covered for p in board.pieces.values()),
        "merge_more": pair is not None,
        "chest": any(p.chest and possible(Tap(cell)) for cell, p in board.free_pieces()),
        "store": not board.room and any(possible(Store(cell)) for cell in board.pieces),
        "full": not board.room,
        "rest": not world.state.wallet[Currency.ENERGY],
        "produce": True,
    }
    return "advice." + next(topic for topic, fits in topics.items() if fits)
