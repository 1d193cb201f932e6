"""The pieces of an order, ticked if they are in stock."""

from pygame import FRect

from game.base.units import ceil_div
from game.core.orders.serving import gather
from game.core.orders.state import Order
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import centred, centred_row, stack
from game.ui.kit.widgets import slot
from game.ui.pictures import piece_picture
from game.ui.stage import Stage


def draw_wishes(stage: Stage, rect: FRect, order: Order, lines: int = 1) -> None:
    kit, supply = stage.kit, stage.ask(gather).get(order.id, ())
    count, across = len(order.pieces), ceil_div(len(order.pieces), lines)
    places = [
        place
        for number, line in enumerate(stack(rect, ceil_div(count, across), 4))
        for place in centred_row(line, min(across, count - number * across), line.height, 4)
    ]
    for index, (place, piece, found) in enumerate(zip(places, order.pieces, supply, strict=False)):
        well = centred(place.center, min(place.size))
        kit.controls.add(Control(f"wish.{order.id}.{index}", well, tooltip=stage.name_of(piece)))
        slot(kit, well, piece_picture(piece), theme.GOOD_WELL if found else theme.WELL)
        if found:
            kit.canvas.icon("icons/tick", (well.right - 8, well.top + 8), 22)
