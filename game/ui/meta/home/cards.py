"""The card of a goal: a wide one for the next step or a column, and a bare picture for a row."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.meta.possible_goals import Goal
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, bar, label_row
from game.ui.meta.home.goals import advice_on, picture_of, pursue, title_of
from game.ui.stage import Stage

_NEXT_CARD = replace(theme.OWN_CARD, edge_width=3.5)
_NEXT_TAG = replace(theme.ORANGE.plate, radius=13, lip_height=2, shadow=2)
_ON_NEXT_TAG = replace(theme.ORANGE.label, size=16)
_GO = replace(theme.GREEN.plate, radius=10, lip_height=2, shadow=0)
_ON_GO = replace(theme.GREEN.label, size=14)
_WIDE_FROM = 150


def draw_card(stage: Stage, rect: FRect, goal: Goal, *, is_next: bool) -> None:
    kit, name = stage.kit, f"today.{goal.kind}"
    hovered, title = kit.controls.is_hovered(name), title_of(stage, goal)
    face = rect.move(0, 2 if kit.controls.is_held(name) else -2 * hovered)
    if is_next or hovered:
        kit.canvas.plate(face, _NEXT_CARD if is_next else theme.MARKED_WELL)
    inside, is_wide = Cutter(inset(face, 2, 5)), rect.width >= _WIDE_FROM
    if is_wide:
        picture = inset(inside.left(min(76, inside.rest.height), 2), 3)
        words = Cutter(
            centred(inside.rest.center, inside.rest.width - 10, 60).move(-2, 2 * is_next)
        )
        kit.canvas.text(title, theme.LABEL, words.top(24, 4))
        _draw_foot(stage, centred(words.rest.center, min(words.rest.width, 120), 32), goal)
    else:
        kit.canvas.text(title, theme.SMALL_CAPTION, inside.bottom(18))
        picture = inside.rest
    size = min(picture.size)
    kit.canvas.icon(picture_of(stage, goal), picture.center, size, 1.08 if hovered else 1)
    if goal.gauge and not is_wide:
        track = centred(picture.move(0, -7).midbottom, size, 12)
        bar(kit, track, goal.gauge.have / goal.gauge.need, fill=theme.GOLD_FILL)
    tooltip = f"{advice_on(stage, goal)}\n{stage.describe(goal.rewards)}".strip()
    kit.controls.add(Control(name, rect, partial(pursue, stage, goal), tooltip))


def _draw_foot(stage: Stage, rect: FRect, goal: Goal) -> None:
    kit = stage.kit
    if gauge := goal.gauge:
        words = f"{abbreviated(gauge.have)}/{abbreviated(gauge.need)}"
        track = centred(rect.center, rect.width - 2, 21)
        bar(kit, track, gauge.have / gauge.need, fill=theme.GOLD_FILL)
        kit.canvas.text(words, theme.AMOUNT, track)
    elif goal.rewards and goal.subject not in goal.rewards:  # Or it would show the picture twice.
        draw_chips(stage, f"today.{goal.kind}.rewards", rect.inflate(0, 4), goal.rewards)
    else:
        pill = centred(rect.center, 0.66 * rect.width, 0.84 * rect.height)
        kit.canvas.plate(pill, _GO)
        kit.canvas.text(kit.say("today.go"), _ON_GO, pill.move(0, -1))


def draw_next_mark(stage: Stage, card: FRect) -> None:
    """Apart from the card, as this moves while the card stands still."""
    kit = stage.kit
    mark = centred((card.centerx, card.top - 4 - 2 * kit.motion.wave(0.9)), 124, 27)
    kit.canvas.plate(mark, _NEXT_TAG)
    label = kit.say("today.next"), Icon("icons/next")
    label_row(kit, label, _ON_NEXT_TAG, mark.move(0, -1), 18)


def draw_calm(stage: Stage, rect: FRect) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 8, 10).move(0, -1))
    kit.controls.add(Control("today.calm", rect, tooltip=kit.say("today.calm.means")))
    kit.canvas.plate(rect, theme.READY_CARD)
    kit.canvas.icon("meta/friends/icon", inside.left(64, 6).center, 64)
    kit.canvas.text(kit.say("today.calm"), theme.LABEL, inside.top(26))
    kit.canvas.paragraph(kit.say("today.calm.note"), theme.NOTE, inside.rest)
