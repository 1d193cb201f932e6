"""The card of the next thing to build, on the board's page and at home."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.core.story.building import Build
from game.core.story.chapters import current_entry, markers
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, bar, button, header
from game.ui.scene import Place
from game.ui.scenes.story.scenery import SceneObject, emblem, scene_object
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.stage import Stage

_BUTTON_HEIGHT = 48
_WORDS_WIDTH = 222


class _Goal(NamedTuple):
    chapter: str
    subject: SceneObject
    task_key: str = "goal.finished"
    price: int | None = None
    affordable: bool = False


def _goal(world: World) -> _Goal:
    content, entry, on_offer = world.content, current_entry(world), markers(world)
    if not on_offer:
        return _Goal(entry.chapter, emblem(content, entry))
    affordable = [p for p in on_offer if not isinstance(Build(p.id).check(world), Refusal)]
    prices = world.state.story.prices
    point = affordable[0] if affordable else min(on_offer, key=lambda one: prices[one.id])
    subject, price = scene_object(content, entry, point), prices[point.id]
    return _Goal(entry.chapter, subject, content.story.task_key(point), price, bool(affordable))


def draw_goal(stage: Stage, rect: FRect) -> None:
    kit, goal = stage.kit, stage.ask(_goal)
    kit.canvas.plate(rect, theme.READY_PANEL if goal.affordable else theme.PANEL)
    header(kit, rect, kit.say(f"chapter.{goal.chapter}"))
    inside = Cutter(inset(rect, 12, 14))
    inside.top(8)
    side = min(inside.rest.height, rect.width - _WORDS_WIDTH)
    well = centred(inside.left(side, 10).center, side).move(0, -1)
    kit.canvas.plate(well, theme.SKY_WELL)
    draw_thumbnail(kit.canvas, goal.subject, well)
    kit.canvas.text(kit.say(goal.task_key), theme.LABEL, inside.top(28))
    place, visit = inside.bottom(_BUTTON_HEIGHT), partial(stage.go, Place.STORY)
    _draw_savings(stage, centred(inside.rest.center, inside.rest.width - 14, 24).move(7, -2), goal)
    if goal.affordable:
        button(
            kit, "goal", place, (Icon("icons/hammer"), kit.say("goal.build")), visit, beckons=True
        )
    else:
        button(kit, "goal", place, (Icon("icons/eye"), kit.say("goal.visit")), visit, theme.BLUE)


def _draw_savings(stage: Stage, track: FRect, goal: _Goal) -> None:
    if goal.price:
        have = min(round(stage.hud.shown[Currency.COIN]), goal.price)
        bar(stage.kit, track, have / goal.price, f"{have} / {goal.price}", theme.GOLD_FILL)
    else:
        bar(stage.kit, track, 1, fill=theme.GOLD_FILL)
    stage.kit.canvas.icon("icons/tick" if goal.price is None else "icons/coin", track.midleft, 32)
