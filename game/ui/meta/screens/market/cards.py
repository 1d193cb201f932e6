"""The cards of the market: each stands under an awning."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import CURRENCIES, Currency, Rewards
from game.content.meta.pouch import Cost
from game.core.command import AnyCommand
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, abbreviated
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, bar, button, label_row, rays
from game.ui.pictures import reward_picture
from game.ui.popups.paying import price_label
from game.ui.stage import Stage

_AWNINGS = ("red", "green", "orange", "blue")
_AWNING_HEIGHT, _AWNING_MASTER = 46, 280
_GOODS = 104
_CRAMPED = {
    look: replace(look, label=replace(look.label, size=16))
    for look in (theme.GREY, theme.PURPLE, theme.GREEN)
}
"""For a price in several things."""


class Gauge(NamedTuple):
    icon: str
    have: int
    need: int


def draw_gauge(kit: Kit, rect: FRect, gauge: Gauge, words: str = "") -> None:
    icon, have, need = gauge
    track = inset(rect, 10, 0).move(10, 0)
    bar(kit, track, have / need, words or f"{have} / {need}", theme.GOLD_FILL)
    kit.canvas.icon(icon, track.midleft, rect.height * 1.4)


def draw_stand(kit: Kit, rect: FRect, plate: theme.Plate, awning: int) -> Cutter:
    """Returns the room under the awning, whose number picks its colour."""
    kit.canvas.plate(FRect(rect.x, rect.y + 10, rect.width, rect.height - 10), plate)
    cloth = FRect(rect.x - 4, rect.y - 4, rect.width + 8, _AWNING_HEIGHT)
    picture = f"meta/market/awning_{_AWNINGS[awning % len(_AWNINGS)]}"
    kit.canvas.picture(picture, cloth, _AWNING_MASTER)
    inside = Cutter(inset(rect, 10, 0))
    inside.top(_AWNING_HEIGHT - 4)
    inside.bottom(13)
    return inside


def draw_goods(stage: Stage, name: str, rect: FRect, rewards: Rewards, is_gone: bool) -> None:
    """The first thing large and by name, and any others beneath it."""
    kit, inside = stage.kit, Cutter(rect)
    (item, amount), *others = rewards.items()
    if others:
        extras = Cutter(
            centred(inside.bottom(40).center, min(rect.width, 22 + 42 * len(others)), 40)
        )
        kit.canvas.text("+", theme.HEADING, extras.left(22))
        draw_chips(stage, f"{name}.more", extras.rest, dict(others))
    kit.canvas.paragraph(stage.name_of(item), theme.CAPTION, inside.bottom(38))
    kit.controls.add(Control(name, rect, tooltip=stage.describe(rewards)))
    place = centred(inside.rest.center, min(_GOODS, *inside.rest.size))
    zoom = 1.08 if kit.controls.is_hovered(name) and not is_gone else 1
    picture, tint = reward_picture(stage.game.content, item), theme.RESTING if is_gone else None
    kit.canvas.icon(picture, place.center, place.width, zoom, tint=tint)
    if amount > 1 or item in CURRENCIES:
        corner = FRect(place.centerx - 30, place.bottom - 24, place.width / 2 + 42, 26)
        kit.canvas.text(f"×{abbreviated(amount)}", theme.ON_PICTURE, corner, "right")


def draw_glow(kit: Kit, rect: FRect) -> None:
    with kit.canvas.clipped(rect):
        rays(kit, rect.move(0, -16).center, 190)


def draw_cost(
    stage: Stage, name: str, rect: FRect, cost: Cost, command: AnyCommand, buy: Callable[[], None]
) -> None:
    is_refused = isinstance(stage.preview(command), Refusal)
    look = theme.GREY if is_refused else theme.PURPLE if cost.get(Currency.GEM) else theme.GREEN
    button(
        stage.kit,
        name,
        rect,
        price_label(stage, cost),
        buy,
        _CRAMPED[look] if len(cost) > 1 else look,
        tooltip=stage.describe(cost),
        beckons=not (is_refused or any(cost.values())),
    )


def draw_mark(kit: Kit, rect: FRect, icon: str, words: str) -> None:
    """Where a button would be, if there were something to do."""
    kit.canvas.plate(rect, theme.SHUT_WELL)
    label_row(kit, (Icon(icon), words), theme.LABEL, inset(rect, 8, 0), 28)


def draw_fact(kit: Kit, rect: FRect, caption: str, well: theme.Plate = theme.WELL) -> FRect:
    """A well with a caption. Returns the room beneath that."""
    kit.canvas.plate(rect, well)
    inside = Cutter(inset(rect, 6, 4))
    kit.canvas.text(caption, theme.CAPTION, inside.top(22))
    return inside.rest


def draw_figure(
    kit: Kit, rect: FRect, caption: str, icon: str, figure: str, well: theme.Plate = theme.WELL
) -> None:
    label_row(kit, (Icon(icon), figure), theme.HEADING, draw_fact(kit, rect, caption, well), 32)
