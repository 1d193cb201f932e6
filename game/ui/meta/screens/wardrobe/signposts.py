"""The ways to a look, in words, and as signs that lead to the room where it can be had."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.player import LookRow
from game.meta.origins import Means, Origin, lock_on_origin, origins_of
from game.ui.events.parts import task_in_words, with_commas
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import bar, button
from game.ui.meta.locks import open_feature, room_of
from game.ui.meta.rooms import Room
from game.ui.pictures import reward_picture
from game.ui.stage import Stage

_ROOMLESS = {Means.BUILDS: "icons/hammer", Means.EVENT: "icons/calendar"}
_WORDS = replace(theme.ADVICE, size=14)
_COUNT = replace(theme.ON_BAR, size=13)


def origins(stage: Stage, look: LookRow) -> list[Origin]:
    return stage.recall((origins_of, look.id), lambda: origins_of(stage.game.world, look))


def how_to_get(stage: Stage, look: LookRow) -> str:
    if ways := origins(stage, look):
        return _in_words(stage, ways[0])
    return stage.kit.say("wardrobe.from.start" if look.builds == 0 else "wardrobe.from.nowhere")


def draw_signpost(stage: Stage, name: str, rect: FRect, origin: Origin) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 6, 4).move(0, -2))
    if follow := _way_there(stage, origin):
        button(kit, name, rect, (), follow, theme.CREAM)
        mark = "icons/lock" if lock_on_origin(stage.game.world, origin) else "icons/arrow"
        kit.canvas.icon(mark, inside.right(20, 2).center, 22)
    else:
        kit.canvas.plate(rect, theme.WELL)
    kit.canvas.icon(_picture(stage, origin), inside.left(38, 5).center, 42)
    if origin.need:
        draw_progress(kit, inside.bottom(17), origin)
    kit.canvas.paragraph(_in_words(stage, origin), _WORDS, inside.rest, "left")


def draw_progress(kit: Kit, rect: FRect, origin: Origin) -> None:
    bar(kit, rect, origin.have / origin.need, fill=theme.GOLD_FILL)
    kit.canvas.text(f"{min(origin.have, origin.need)} / {origin.need}", _COUNT, rect)


def _room(origin: Origin) -> Room | None:
    return room_of(origin.features[0]) if origin.features else None


def _picture(stage: Stage, origin: Origin) -> str:
    if origin.means is Means.BUNDLE:
        return reward_picture(stage.game.content, origin.subject)
    return room.picture() if (room := _room(origin)) else _ROOMLESS[origin.means]


def _way_there(stage: Stage, origin: Origin) -> Callable[[], None] | None:
    if not origin.features or (origin.means is Means.BUNDLE and not origin.have):
        return None
    if lock := lock_on_origin(stage.game.world, origin):
        return partial(stage.explain, lock)
    return partial(open_feature, stage, origin.features[0], origin.subject)


def _in_words(stage: Stage, origin: Origin) -> str:
    say, key = stage.kit.say, f"wardrobe.from.{origin.means}"
    match origin.means:
        case Means.ACHIEVEMENT:
            deed = stage.game.content.meta.achievements[origin.subject].deed
            return task_in_words(stage.kit, deed, origin.need)
        case Means.BUNDLE:
            return say(key, bundle=stage.name_of(origin.subject))
        case Means.PRIZE:
            return say(key, room=say(f"room.{_room(origin)}"))
        case _:
            return say(key, count=with_commas(origin.need))
