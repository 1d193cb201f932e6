"""What events add to an order, as tags on its guest."""

from pygame import FRect

from game.core.orders.state import Order
from game.liveops.live import AnyLive, Mark
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import centred
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon
from game.ui.stage import Stage


def draw_marks(stage: Stage, order: Order, marks: list[tuple[AnyLive, Mark]], guest: FRect) -> None:
    kit = stage.kit
    for live, mark in marks:
        name, style = f"mark.{order.id}.{live.id}", style_of(live)
        if mark.smiles:
            place = centred((guest.left + 19, guest.bottom - 8), 42, 22)
            tag(kit, place.center, [Icon("icons/smile"), str(mark.smiles)], theme.TIP)
            kit.controls.add(
                Control(
                    f"{name}.smiles", place, tooltip=kit.say("event.mark.smiles", count=mark.smiles)
                )
            )
        if mark.rewards:
            place = centred((guest.right - 8, guest.top + 10), 36)
            kit.canvas.icon("icons/prize2", place.center, place.width)
            tooltip = "\n".join((kit.say("event.pays"), stage.describe(dict(mark.rewards))))
            kit.controls.add(Control(f"{name}.prize", place, tooltip=tooltip))
        if mark.return_percent:
            place = centred((guest.right - 8, guest.bottom - 12), 28)
            kit.canvas.icon(style.token, place.center, place.width)
            kit.controls.add(
                Control(name, place, tooltip=kit.say("event.returns", percent=mark.return_percent))
            )
