"""One collection: its parts behind glass, its perk, and the steps that lead to it."""

from collections.abc import Callable

from pygame import FRect

from game.base.refusal import Refusal
from game.content.meta.perks import CollectionRow
from game.meta.collecting import FinishCollection, needs_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.meta.parts import perk_in_words
from game.ui.meta.rooms import Room
from game.ui.meta.screens.collections.exhibits import draw_exhibits
from game.ui.pictures import perk_picture
from game.ui.stage import Stage

CABINET_SIZE = (372, 212)


def is_whole(stage: Stage, collection: str) -> bool:
    """And its perk has not been taken yet."""
    return not isinstance(stage.preview(FinishCollection(collection)), Refusal)


def draw_cabinet(stage: Stage, rect: FRect, row: CollectionRow, take: Callable[[], None]) -> None:
    kit, world = stage.kit, stage.game.world
    needs = stage.recall(("needs", row.id), lambda: needs_of(world, row))
    is_taken, is_ready = row.id in world.state.meta.collections, is_whole(stage, row.id)
    kit.canvas.picture(Room.COLLECTIONS.picture("cabinet"), rect)
    if is_taken or is_ready:
        kit.canvas.picture(Room.COLLECTIONS.picture("cabinet_lights"), rect)
    inside = Cutter(inset(rect, 20, 0))
    inside.top(5)
    kit.canvas.text(kit.say(f"collection.{row.id}"), theme.LABEL, inset(inside.top(28, 9), 76, 0))
    draw_exhibits(stage, inside.top(84, 14), row.id, needs)
    perk = Icon(perk_picture(row.perk)), perk_in_words(stage, row.perk, row.per_mille)
    label_row(kit, perk, theme.ON_BAR, inside.top(27), 26)
    if is_taken:
        kit.canvas.icon("icons/trophy", (rect.right - 44, rect.top + 15), 40)

    steps = {"have": sum(need.have > 0 for need in needs)}
    if any(need.level > 1 for need in needs):
        steps["levels"] = sum(need.is_met for need in needs)
    *places, last = split(inside.top(33), len(steps) + 1, 5)
    for place, (step, count) in zip(places, steps.items(), strict=True):
        words = kit.say(f"collection.{step}", count=count, total=len(needs))
        _draw_step(stage, place, row.id, step, words, is_done=count == len(needs))
    if is_ready:
        button(
            kit,
            f"take.{row.id}",
            last.inflate(0, 4).move(0, 2),
            kit.say("room.claim"),
            take,
            beckons=True,
        )
    else:
        words = kit.say("collection.taken" if is_taken else "collection.take")
        _draw_step(stage, last, row.id, "take", words, is_done=is_taken)


def _draw_step(
    stage: Stage, rect: FRect, collection: str, step: str, words: str, *, is_done: bool
) -> None:
    kit, place = stage.kit, inset(rect, 0, 2.5)
    tooltip = kit.say(f"collection.{step}.tip")
    kit.controls.add(Control(f"step.{collection}.{step}", place, tooltip=tooltip))
    kit.canvas.plate(place, theme.GOOD_WELL if is_done else theme.WELL)
    icons = [Icon("icons/tick")] if is_done else [Icon("icons/lock")] if step == "take" else []
    label_row(kit, [*icons, words], theme.CAPTION, inset(place, 4, 0), 17)
