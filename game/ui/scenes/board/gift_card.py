"""The card of the gifts that wait."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.widgets import badge, header
from game.ui.pictures import piece_picture
from game.ui.stage import Stage

_GIFTS_SHOWN = 4
_ROOM_FOR_BOX = 280


def first_gift_rect(rect: FRect) -> FRect:
    return FRect(rect.x + 12, rect.y + 11, 64, 64)


def draw_gifts(stage: Stage, rect: FRect, on_place: Callable[[int], None]) -> None:
    if gifts := stage.game.state.gifts:
        stage.draw_still("gifts", rect, partial(_draw_card, stage, rect, on_place), may_lag=True)
        zoom = 1 + 0.06 * stage.kit.motion.wave(1)
        stage.kit.canvas.icon(piece_picture(gifts[0].id), first_gift_rect(rect).center, 60, zoom)


def _draw_card(stage: Stage, rect: FRect, on_place: Callable[[int], None]) -> None:
    kit, gifts = stage.kit, stage.game.state.gifts

    def offer(name: str, place: FRect, number: int) -> None:
        tooltip = kit.say("gifts.tip", name=stage.name_of(gifts[number - 1].id))
        kit.controls.add(Control(name, place, partial(on_place, number), tooltip))

    canvas, first = kit.canvas, first_gift_rect(rect)
    offer("gift", rect, 1)
    canvas.plate(rect, theme.INSTANT_PANEL if kit.controls.is_hovered("gift") else theme.PANEL)
    header(kit, rect, kit.say("gifts"))
    canvas.plate(first, theme.MARKED_WELL)
    queue = Cutter(FRect(first.right + 10, first.y + 12, rect.right - first.right - 24, 52))
    if rect.width >= _ROOM_FOR_BOX:
        box = queue.right(56, 4)
        canvas.icon("icons/gift", box.center, 54)
        badge(kit, (box.right - 8, box.top), str(len(gifts)))
    else:
        badge(kit, (rect.right - 16, rect.top + 8), str(len(gifts)))
    if len(gifts) == 1:
        canvas.paragraph(kit.say("gifts.place"), theme.NOTE, queue.rest, "left")
    side = min(50, queue.rest.width / (_GIFTS_SHOWN - 1) - 2)
    for number, gift in enumerate(gifts[1:_GIFTS_SHOWN], 2):
        place, name = centred(queue.left(side, 3).center, side), f"gift.{number}"
        offer(name, place, number)
        canvas.plate(place, theme.MARKED_WELL if kit.controls.is_hovered(name) else theme.WELL)
        canvas.icon(piece_picture(gift.id), place.center, side - 4)
