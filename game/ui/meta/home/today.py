"""Today's goals: a row in the sky over the house, or a column in a very wide window's margin."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.meta.goals import todays_goals, tomorrow
from game.meta.possible_goals import Goal
from game.persistence.settings import save_settings
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.meta.home.cards import draw_calm, draw_card, draw_next_mark
from game.ui.meta.home.tomorrow import TomorrowPopup, picture_of_preview
from game.ui.stage import Stage

_WIDE, _NARROW, _FOLD, _GAP = 226, 92, 36, 4
_ROW_HEIGHT, _COLUMN_HEIGHT, _MARGIN = 90, 80, 6
_NARROWEST_MARGIN = 210
_MOST_CARDS = 5
_TRAY = replace(theme.CARD, radius=20)
_DUSK = replace(theme.WELL, top="#c8c0f4", bottom="#f4ecff", edge="#a898e0")


class _Layout(NamedTuple):
    cards: list[FRect]
    tomorrow: FRect
    fold: FRect


def _in_a_row(sky: FRect, count: int) -> _Layout:
    row = Cutter(FRect(sky.x + _MARGIN, sky.y + _MARGIN, sky.width, _ROW_HEIGHT))
    cards = [row.left(_NARROW if number else _WIDE, _GAP) for number in range(count)]
    return _Layout(cards, row.left(_NARROW, _GAP), row.left(_FOLD))


def _in_a_column(margin: FRect, count: int) -> _Layout:
    column = Cutter(inset(Cutter(margin).right(min(_WIDE, margin.width - _GAP)), _MARGIN))
    cards = [column.top(_COLUMN_HEIGHT, _GAP) for _ in range(count)]
    foot = Cutter(column.top(_COLUMN_HEIGHT))
    fold = foot.right(_FOLD, _GAP)
    return _Layout(cards, foot.rest, fold)


def draw_today(stage: Stage, sky: FRect) -> None:
    kit, goals = stage.kit, stage.ask(todays_goals)
    is_calm = not goals or goals[0].gauge is not None
    shown: list[Goal | None] = [None, *goals[: _MOST_CARDS - 1]] if is_calm else [*goals]
    hidden = len(shown) - 1 if kit.settings.goals_folded else 0
    shown = shown[: len(shown) - hidden]
    margin = FRect(0, sky.top, stage.hud.rect.left - theme.GAP, sky.height)
    if margin.width >= _NARROWEST_MARGIN:
        layout = _in_a_column(margin, len(shown))
    else:
        layout = _in_a_row(sky, len(shown))
    tray = layout.cards[0].union(layout.fold).inflate(2 * _MARGIN, 2 * _MARGIN + 2).move(0, 1)
    kit.canvas.plate(tray, _TRAY)
    for number, (place, goal) in enumerate(zip(layout.cards, shown, strict=True)):
        if goal is None:
            stage.draw_still("today.calm", place, partial(draw_calm, stage, place))
        else:
            draw = partial(draw_card, stage, place, goal, is_next=not number)
            stage.draw_still(f"today.{goal.kind}", place, draw)
    if not is_calm:
        draw_next_mark(stage, layout.cards[0])
    stage.draw_still("today.tomorrow", layout.tomorrow, partial(_draw_peek, stage, layout.tomorrow))
    _draw_fold(stage, layout.fold, hidden)


def _draw_fold(stage: Stage, rect: FRect, hidden: int) -> None:
    kit, settings = stage.kit, stage.kit.settings

    def fold() -> None:
        settings.goals_folded = not settings.goals_folded
        save_settings(stage.folders.settings, settings)
        kit.sound.play("page")

    tooltip = kit.say("today.unfold" if settings.goals_folded else "today.fold")
    kit.controls.add(Control("today.fold", rect, fold, tooltip))
    kit.canvas.plate(
        rect, theme.MARKED_WELL if kit.controls.is_hovered("today.fold") else theme.WELL
    )
    inside = Cutter(rect)
    if hidden:
        kit.canvas.text(f"+{hidden}", theme.CAPTION, inside.top(rect.height / 2).move(0, 8))
    chevron = "meta/goals/unfold" if settings.goals_folded else "meta/goals/fold"
    kit.canvas.icon(chevron, inside.rest.center, 30)


def _draw_peek(stage: Stage, rect: FRect) -> None:
    kit, name, inside = stage.kit, "today.tomorrow", Cutter(inset(rect, 3, 5))
    previews = stage.ask(tomorrow)
    look_ahead = (lambda: stage.scenes.push(TomorrowPopup(stage))) if previews else None
    kit.controls.add(Control(name, rect, look_ahead, kit.say("today.tomorrow.tip")))
    kit.canvas.plate(rect, theme.MARKED_WELL if kit.controls.is_hovered(name) else _DUSK)
    kit.canvas.text(kit.say(name), theme.SMALL_CAPTION, inside.bottom(18))
    picture = picture_of_preview(stage, previews[0]) if previews else "meta/goals/tomorrow"
    kit.canvas.icon(picture, inside.rest.center, min(inside.rest.size) - 4)
