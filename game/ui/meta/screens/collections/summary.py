"""All perks in force, and where they come from."""

from collections import Counter
from dataclasses import replace

from pygame import FRect

from game.content.features import Feature
from game.content.meta.perks import Perk
from game.core.world import World
from game.meta.perks import gains
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split, stack
from game.ui.kit.widgets import header
from game.ui.meta.locks import room_of
from game.ui.meta.parts import percentage, perk_in_words
from game.ui.pictures import perk_picture
from game.ui.stage import Stage

_FINE = replace(theme.NOTE, size=13)
_MOST_ORIGINS = 3


def _shares(world: World) -> dict[Perk, Counter[Feature]]:
    shares = {perk: Counter[Feature]() for perk in Perk}
    for gain in gains(world):
        shares[gain.perk][gain.feature] += gain.per_mille
    return shares


def draw_summary(stage: Stage, rect: FRect) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 10, 12))
    kit.canvas.plate(rect, theme.PANEL)
    header(kit, rect, kit.say("collection.perks"))
    inside.top(12)
    shares = stage.ask(_shares)
    for place, perk in zip(stack(inside.rest, len(shares), 5), shares, strict=True):
        _draw_perk(stage, place, perk, +shares[perk])


def _draw_perk(stage: Stage, rect: FRect, perk: Perk, shares: Counter[Feature]) -> None:
    kit, canvas, total = stage.kit, stage.kit.canvas, shares.total()
    lines = [f"{kit.say(f'room.{room_of(one)}')} +{percentage(shares[one])}" for one in shares]
    tooltip = "\n".join([perk_in_words(stage, perk, total), *lines])
    kit.controls.add(Control(f"perk.{perk}", rect, tooltip=tooltip if total else ""))
    canvas.plate(rect, theme.MARKED_WELL if total else theme.WELL)
    inside = Cutter(inset(rect, 8, 4 if total else 16))
    if total:
        _draw_origins(stage, inside.bottom(24), shares)
    canvas.icon(perk_picture(perk), inside.left(42, 6).center, 44, alpha=1 if total else 0.6)
    heading = Cutter(inside.top(23))
    size, style = (f"+{percentage(total)}", theme.LABEL) if total else ("0%", theme.SMALL_LABEL)
    canvas.text(size, style, heading.right(70), "right")
    canvas.text(kit.say(f"perk.{perk}"), theme.LABEL, heading.rest, "left")
    canvas.text(kit.say(f"collection.perks.{perk}"), _FINE, inside.rest, "left")


def _draw_origins(stage: Stage, rect: FRect, shares: Counter[Feature]) -> None:
    canvas = stage.kit.canvas
    for place, (feature, share) in zip(split(rect, _MOST_ORIGINS, 2), shares.items(), strict=False):
        chip = Cutter(place)
        canvas.icon(room_of(feature).picture(), chip.left(24, 2).center, 24)
        canvas.text(percentage(share), theme.SMALL_CAPTION, chip.rest, "left")
