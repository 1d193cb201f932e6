"""A card for each of a pet's skills, with its figures now and at the next level."""

from dataclasses import replace

from pygame import FRect

from game.content.meta.companions import SkillRow
from game.meta.companions import level_of, top_level
from game.meta.tricks import charge_of, skill_at
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.widgets import Icon, bar, label_row
from game.ui.meta.pets import trick_picture
from game.ui.stage import Stage

SKILL_HEIGHT = 118

_BETTER = replace(theme.CAPTION, colour="#1f6418")


def draw_skill(stage: Stage, rect: FRect, row: SkillRow) -> None:
    kit, world, key = stage.kit, stage.game.world, f"pet.trick.{row.trick}"
    level = level_of(world, row.companion)
    is_learnt = row.from_level <= max(1, level)
    now = skill_at(row, level)
    then = skill_at(row, min(level + 1, top_level(world)))
    kit.canvas.plate(rect, theme.CARD if is_learnt else theme.SPENT_CARD)
    inside = Cutter(inset(rect, 11, 8).move(0, -2))

    often, strong = split(inside.bottom(30, 3), 2, 6)
    every = kit.say(f"pet.every.{row.deed}", count=now.every)
    draw_figure(stage, f"every.{row.trick}", often, every, now.every, then.every)
    power = kit.say(f"{key}.power", count=now.power)
    draw_figure(stage, f"power.{row.trick}", strong, power, now.power, then.power)

    emblem = inside.left(68, 9).center
    kit.canvas.icon(trick_picture(row.trick), emblem, 72, tint=None if is_learnt else theme.RESTING)
    heading = Cutter(inside.top(28))
    corner = inset(heading.right(160), 0, 3)
    kit.canvas.text(kit.say(key), theme.HEADING, heading.rest, "left")
    kit.canvas.paragraph(kit.say(f"{key}.means"), theme.ADVICE, inside.rest, "left")
    if not is_learnt:
        kit.canvas.plate(corner, theme.LEVEL_TAG)
        label = Icon("icons/lock"), kit.say("pet.learnt_at", level=row.from_level)
        label_row(kit, label, theme.ON_BADGE, inset(corner, 6, 0), 18)
    elif world.state.meta.pets.chosen == row.companion:
        charge = charge_of(world, now)
        kit.controls.add(Control(f"charge.{row.trick}", corner, tooltip=kit.say("pet.charge.tip")))
        words = kit.say("pet.ready") if charge == now.every else f"{charge}/{now.every}"
        bar(kit, corner, charge / now.every, words)


def draw_figure(stage: Stage, name: str, rect: FRect, words: str, now: int, then: int) -> None:
    """What the next level would change is shown in green."""
    kit, inside = stage.kit, Cutter(inset(rect, 8, 0))
    kit.canvas.plate(rect, theme.WELL)
    if then != now:
        kit.controls.add(Control(name, rect, tooltip=kit.say("pet.next_level", count=then)))
        place = inset(inside.right(kit.canvas.measure(str(then), _BETTER) + 30), 0, 3).move(5, 0)
        kit.canvas.plate(place, theme.GOOD_WELL)
        label_row(kit, (Icon("icons/arrow"), str(then)), _BETTER, place, 15)
    kit.canvas.text(words, theme.CAPTION, inside.rest)
