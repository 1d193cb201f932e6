"""What events add to an order, as tags on its guest."""

from pygame import FRect

from game.core.orders.state import Order
from game.liveops.live import AnyLive
from game.liveops.terms import Mark
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import time_left
from game.ui.kit.layout import centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, label_row
from game.ui.stage import Stage


def draw_marks(stage: Stage, order: Order, marks: list[tuple[AnyLive, Mark]], guest: FRect) -> None:
    kit = stage.kit
    for live, mark in marks:
        name, style = f"mark.{order.id}.{live.id}", style_of(live)
        if mark.smiles:
            place = centred((guest.left + 19, guest.bottom - 8), 42, 22)
            tag(kit, place.center, [Icon("icons/smile"), str(mark.smiles)], theme.TIP)
            tooltip = kit.say("event.mark.smiles", count=mark.smiles)
            kit.controls.add(Control(f"{name}.smiles", place, tooltip=tooltip))
        if mark.rewards:
            place = centred((guest.right - 8, guest.top + 10), 36)
            kit.canvas.icon("icons/prize2", place.center, place.width)
            tooltip = "\n".join((kit.say("event.pays"), stage.describe(dict(mark.rewards))))
            kit.controls.add(Control(f"{name}.prize", place, tooltip=tooltip))
        if mark.return_percent:
            place = centred((guest.right - 8, guest.bottom - 12), 28)
            kit.canvas.icon(style.token, place.center, place.width)
            tooltip = kit.say("event.returns", percent=mark.return_percent)
            kit.controls.add(Control(name, place, tooltip=tooltip))


def draw_host_label(stage: Stage, live: AnyLive, rect: FRect) -> None:
    """Whose order it is, and for how long."""
    kit, style, ends_at = stage.kit, style_of(live), live.run.ends_at
    words = kit.say(style.host_name) if ends_at is None else time_left(kit.say, ends_at - live.now)
    kit.canvas.plate(rect, style.band)
    label_row(kit, [Icon(style.icon), words], style.on_band, inset(rect, 4, 0), 28)
