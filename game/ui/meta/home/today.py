"""Today's goals: a row in the sky over the house, or a column in a very wide window's margin."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.meta.goals import todays_goals, tomorrow
from game.meta.possible_goals import Goal
from game.persistence.settings import save_settings
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, Label, label_row
from game.ui.meta.home.cards import draw_calm, draw_card, draw_next_mark
from game.ui.meta.home.tomorrow import TomorrowPopup, picture_of_preview
from game.ui.stage import Stage

_WIDE, _NARROW, _GAP = 224, 100, 8
_ROW_HEIGHT, _COLUMN_HEIGHT, _TAB_HEIGHT = 102, 84, 30
_TAB_WIDTH, _NARROWEST_MARGIN = 186, 210
_MOST_CARDS, _MOST_PEEKS = 5, 3


class _Layout(NamedTuple):
    cards: list[FRect]
    fold: FRect
    tomorrow: FRect


def _in_a_row(sky: FRect, count: int) -> _Layout:
    """The tabs hang from its ends, and leave the middle to the gable."""
    row = Cutter(FRect(sky.x, sky.y + 2, sky.width, _ROW_HEIGHT))
    cards = [row.left(_NARROW if number else _WIDE, _GAP) for number in range(count)]
    fold = FRect(sky.x, cards[0].bottom + 5, _TAB_WIDTH, _TAB_HEIGHT)
    peek = fold.move_to(right=cards[-1].right)
    if peek.left < sky.centerx:
        peek = fold.move(0, _TAB_HEIGHT + 4)
    return _Layout(cards, fold, peek)


def _in_a_column(margin: FRect, count: int) -> _Layout:
    column = Cutter(Cutter(margin).right(min(_WIDE, margin.width - _GAP)))
    fold = column.top(_TAB_HEIGHT, 16)
    cards = [column.top(_COLUMN_HEIGHT, _GAP) for _ in range(count)]
    return _Layout(cards, fold, column.top(_TAB_HEIGHT))


def draw_today(stage: Stage, sky: FRect) -> FRect:
    """Returns the place that it takes."""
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
    for number, (place, goal) in enumerate(zip(layout.cards, shown, strict=True)):
        if goal is None:
            stage.draw_still("today.calm", place, partial(draw_calm, stage, place))
        else:
            draw = partial(draw_card, stage, place, goal, is_next=not number)
            stage.draw_still(f"today.{goal.kind}", place, draw)
    if not is_calm:
        draw_next_mark(stage, layout.cards[0])
    stage.draw_still(
        f"today.fold.{hidden}", layout.fold, partial(_draw_fold, stage, layout.fold, hidden)
    )
    stage.draw_still("today.tomorrow", layout.tomorrow, partial(_draw_peek, stage, layout.tomorrow))
    return layout.fold.unionall([*layout.cards, layout.tomorrow])


def _draw_tab(stage: Stage, control: Control, label: Label) -> None:
    kit = stage.kit
    kit.controls.add(control)
    hovered = kit.controls.is_hovered(control.name)
    kit.canvas.plate(control.rect, theme.HEADER if hovered else theme.GHOST_PANEL)
    label_row(kit, label, theme.ON_BADGE, inset(control.rect, 6, 0), 26)


def _draw_fold(stage: Stage, rect: FRect, hidden: int) -> None:
    say, settings = stage.kit.say, stage.kit.settings

    def fold() -> None:
        settings.goals_folded = not settings.goals_folded
        save_settings(stage.folders.settings, settings)
        stage.kit.sound.play("page")
        stage.forget()

    tooltip = say("today.unfold" if settings.goals_folded else "today.fold")
    words = say("today.more", count=hidden) if hidden else say("feature.goals")
    chevron = Icon("meta/goals/unfold" if settings.goals_folded else "meta/goals/fold")
    label = Icon("meta/goals/icon"), words, chevron
    _draw_tab(stage, Control("today.fold", rect, fold, tooltip), label)


def _draw_peek(stage: Stage, rect: FRect) -> None:
    if not (previews := stage.ask(tomorrow)):
        return
    say = stage.kit.say
    peeks = [Icon(picture_of_preview(stage, one)) for one in previews[:_MOST_PEEKS]]
    control = Control(
        "today.tomorrow",
        rect,
        lambda: stage.scenes.push(TomorrowPopup(stage)),
        say("today.tomorrow.tip"),
    )
    _draw_tab(stage, control, (say("today.tomorrow"), *peeks))
