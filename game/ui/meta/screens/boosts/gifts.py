"""What a boost gives, and how much of each is left."""

from typing import NamedTuple

from pygame import FRect

from game.content.meta.perks import Perk
from game.content.meta.welcome import GreetingRow
from game.core.meta.state import Glow
from game.meta.chores import chores_of
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.meta.rooms import Room
from game.ui.pictures import perk_picture
from game.ui.stage import Stage


class Gift(NamedTuple):
    picture: str
    heading: str
    words: str
    is_spent: bool = False


def gifts_of(stage: Stage, row: GreetingRow, glow: Glow | None) -> list[Gift]:
    say = stage.kit.say

    def gift(perk: Perk, percent: int, uses: int | None, used: int) -> Gift:
        picture, heading = perk_picture(perk), say(f"greeting.{perk}", percent=percent)
        if uses is None:
            return Gift(picture, heading, say(f"greeting.{perk}.always"))
        if used >= uses:
            return Gift(picture, heading, say("greeting.used_up"), is_spent=True)
        key = f"greeting.{perk}.left" if glow else f"greeting.{perk}.uses"
        return Gift(picture, heading, say(key, count=uses - used))

    gifts = []
    if row.haste_percent and row.rests != 0:
        gifts.append(gift(Perk.HASTE, row.haste_percent, row.rests, glow.rests if glow else 0))
    if row.haul_percent and row.hauls:
        gifts.append(gift(Perk.HAUL, row.haul_percent, row.hauls, glow.hauls if glow else 0))
    if sheet := stage.game.content.meta.chore_lists.get(row.chores or ""):
        words = say("greeting.chores.count", count=sheet.count)
        if glow and sheet.id in stage.game.state.meta.chores:
            tasks = chores_of(stage.game.world, sheet.id)
            done = sum(task.errand.done for task in tasks)
            words = say("greeting.chores.done", have=done, total=len(tasks))
        gifts.append(Gift(Room.CHORES.picture(), say("greeting.chores"), words))
    return gifts


def draw_gift(stage: Stage, rect: FRect, gift: Gift, *, is_dim: bool, is_lit: bool) -> None:
    canvas, inside = stage.kit.canvas, Cutter(inset(rect, 12))
    canvas.plate(rect, theme.SPENT_CARD if is_dim else theme.OWN_CARD if is_lit else theme.CARD)
    medallion = centred(inside.top(112, 6).center, 108)
    canvas.plate(medallion, theme.SHUT_MEDALLION if is_dim else theme.MEDALLION)
    canvas.icon(gift.picture, medallion.center, 92, alpha=0.5 if is_dim else 1)
    canvas.text(gift.heading, theme.HEADING, inside.top(30))
    canvas.paragraph(gift.words, theme.ADVICE, inside.rest)
