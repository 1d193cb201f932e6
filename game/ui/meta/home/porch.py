"""The corner that leads to the rooms: the valley's signpost, a boost, and the stalls at home."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.content.meta.market import Pitch
from game.meta.greetings import burning
from game.meta.market.stalls import stalls_up
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import badge, button
from game.ui.meta.doors import Door, Way, doors, enter, is_new, way_to
from game.ui.meta.market_doors import STALL_PICTURES
from game.ui.meta.rooms import Room
from game.ui.stage import Stage

_SIGNPOST = "meta/goals/valley"

_SIGNPOST_WIDTH = 136
_SMALL, _GAP = 72, 6
_IN_ONE_COLUMN = 2


def open_valley(stage: Stage) -> None:
    from game.ui.meta.home.valley import ValleyPopup

    stage.scenes.push(ValleyPopup(stage))


def open_doors(stage: Stage) -> list[Door]:
    return [door for door in stage.ask(doors) if not door.lock]


def draw_porch(stage: Stage, rect: FRect) -> None:
    if not (ways_in := open_doors(stage)):
        return
    corner, rooms = Cutter(rect), {door.room: door for door in ways_in}
    _draw_signpost(stage, corner.right(_SIGNPOST_WIDTH, _GAP + 2), ways_in)
    ways = [Way(Room.BOOSTS)] * (Room.BOOSTS in rooms)
    ways += (Way(Room.MARKET, row.id) for row in stage.ask(stalls_up) if row.slot is Pitch.HOME)
    for way, place in zip(ways, _small_places(corner.rest, len(ways)), strict=True):
        _draw_shortcut(stage, place, way, rooms[way.room])


def _small_places(rect: FRect, count: int) -> list[FRect]:
    """From the bottom right."""
    columns = 1 if count <= _IN_ONE_COLUMN else 2
    rows = max(_IN_ONE_COLUMN, ceil_div(count, columns))
    side = min(_SMALL, (rect.width + _GAP) / columns - _GAP, (rect.height + _GAP) / rows - _GAP)
    last, pitch = FRect(rect.right - side, rect.bottom - side, side, side), side + _GAP
    return [last.move(-pitch * (n % columns), -pitch * (n // columns)) for n in range(count)]


def _draw_signpost(stage: Stage, rect: FRect, ways_in: list[Door]) -> None:
    kit = stage.kit
    busy = [kit.say(f"room.{door.room}") for door in ways_in if door.waiting]
    tooltip = kit.say("today.valley.waiting", rooms=kit.say.listed(busy)) if busy else ""
    button(kit, "valley", rect, (), partial(open_valley, stage), theme.CREAM, tooltip=tooltip)
    inside = Cutter(inset(rect, 7).move(0, -1 if kit.controls.is_held("valley") else -3))
    kit.canvas.text(kit.say("today.valley"), theme.HEADING, inside.bottom(28))
    kit.canvas.icon(
        _SIGNPOST, inside.rest.center, 108, 1 + 0.06 * kit.controls.is_hovered("valley")
    )
    if busy:
        badge(kit, (rect.right - 10, rect.top + 8), str(len(busy)))
    if any(is_new(stage, door) for door in ways_in):
        tag(kit, (rect.left + 28, rect.top + 4), kit.say("today.new"), theme.BOOST_TAG)


def _draw_shortcut(stage: Stage, rect: FRect, way: Way, door: Door) -> None:
    kit, name = stage.kit, f"shortcut.{way.subject or way.room}"
    tooltip = kit.say(f"market.{way.subject}.name" if way.subject else f"room.{way.room}")
    kit.controls.add(Control(name, rect, partial(enter, stage, way), tooltip))
    kit.canvas.plate(rect, theme.GHOST_PANEL)
    picture = STALL_PICTURES.get(way.subject, door.picture)
    kit.canvas.icon(picture, rect.center, rect.width - 6, 1 + 0.08 * kit.controls.is_hovered(name))
    if way in map(way_to, door.waiting):
        badge(kit, (rect.right - 8, rect.top + 8), "!")
    elif way.room is Room.BOOSTS and (lit := burning(stage.game.world)):
        left = stage.time_until(lit[0].until)
        tag(kit, (rect.centerx, rect.bottom - 9), left)
