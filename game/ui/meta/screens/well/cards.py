"""A wish's card: its back, its face, and a grand prize's own moment."""

from pygame import FRect
from pygame.math import clamp
from pygame.typing import Point

from game.base.units import ceil_div
from game.core.meta.events import WishPrize
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.kit import Kit, abbreviated
from game.ui.kit.layout import centred, centred_row, inset, stack
from game.ui.kit.motion import overshoot
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, rays
from game.ui.meta.rooms import Room
from game.ui.meta.screens.well import style
from game.ui.pictures import pet_picture, reward_picture
from game.ui.stage import Stage

_IN_A_LINE = 5
_SHAPE = 3 / 4
_TALLEST = 340
_LARGE = 200


def places_for(count: int, scene: FRect) -> list[FRect]:
    table = FRect(scene.x + 40, scene.y + 62, scene.width - 80, 516)
    places: list[FRect] = []
    for line in stack(table, ceil_div(count, _IN_A_LINE), 28, _TALLEST):
        places += centred_row(line, min(_IN_A_LINE, count - len(places)), line.height * _SHAPE, 18)
    return places


def draw_back(kit: Kit, rect: FRect) -> None:
    kit.canvas.picture(Room.WELL.picture("card_back"), rect)


def draw_face(stage: Stage, rect: FRect, prize: WishPrize, verdict: float) -> None:
    """In the second half of its verdict, a duplicate gives way to what was given instead."""
    kit, content, is_large = stage.kit, stage.game.content, rect.width > _LARGE
    kit.canvas.picture(Room.WELL.picture(f"card_{prize.rarity}"), rect)
    centre, size = (rect.centerx, rect.y + rect.height * 0.41), rect.width * 0.7
    change = clamp(2 * verdict - 1, 0, 1) if prize.instead else 0
    (item, amount), *others = prize.instead if change else ((prize.item, prize.amount),)
    zoom = overshoot(change) if 0 < change < 1 else 1
    kit.canvas.icon(reward_picture(content, item), centre, size, zoom)
    if change:
        corner = rect.x + rect.width * 0.2, rect.y + rect.height * 0.17
        x, y = (start + (end - start) * change for start, end in zip(centre, corner, strict=True))
        kit.canvas.icon(reward_picture(content, prize.item), (x, y), size, 1 - 0.62 * change)
    line = centred((rect.centerx, rect.y + rect.height * 0.655), rect.width * 0.82, 32)
    if amount > 1:
        kit.canvas.text(f"×{abbreviated(amount)}", theme.SLOGAN, line, "right")
    if others:
        draw_chips(stage, f"instead.{prize.item}", line.inflate(-60, 0).move(-30, 0), dict(others))
    label = centred((rect.centerx, rect.y + rect.height * 0.845), rect.width * 0.8, rect.height / 5)
    kit.canvas.paragraph(stage.name_of(item), theme.HEADING if is_large else style.CARD_NAME, label)
    if prize.instead and verdict:
        tag(kit, rect.midtop, (Icon("icons/refresh"), kit.say("well.duplicate")), theme.PRICE_TAG)
    elif prize.is_new and verdict:
        _draw_new(kit, (rect.left + 34, rect.top + 14), verdict)


def _draw_new(kit: Kit, centre: Point, progress: float) -> None:
    rect = centred(centre, 76, 32)
    with kit.canvas.group(rect.inflate(8, 8), overshoot(progress) if progress < 1 else 1):
        kit.canvas.plate(rect, style.NEW_TAG)
        kit.canvas.text(kit.say("well.new"), style.NEW, inset(rect, 5, 0))


def draw_fanfare(stage: Stage, scene: FRect, prize: WishPrize, progress: float) -> None:
    kit, content, item = stage.kit, stage.game.content, prize.item
    presence, entrance = min(1, 10 * progress, 10 * (1 - progress)), min(1, 5 * progress)
    centre = scene.centerx, scene.y + 320
    kit.canvas.plate(scene, style.VEIL, presence)
    rays(kit, centre, 620, presence)
    is_pet = item in content.meta.companions
    picture = pet_picture(item, "happy") if is_pet else reward_picture(content, item)
    kit.canvas.icon(picture, centre, 320, round(overshoot(entrance), 2), presence)
    heading = kit.say("well.promised" if prize.by_pity else "well.grand")
    kit.canvas.text(
        heading, theme.HERO, centred((centre[0], scene.y + 108), 900, 80), alpha=presence
    )
    livery, name = style.LUSTRES[prize.rarity].livery, stage.name_of(item)
    width = max(280, kit.canvas.measure(name, livery.heading) + 80)
    ribbon = centred((centre[0], scene.y + 526), width, 62)
    kit.canvas.plate(ribbon, livery.ribbon, presence)
    kit.canvas.text(name, livery.heading, ribbon.move(0, -3), alpha=presence)
    if prize.is_new and presence == 1:
        _draw_new(kit, ribbon.topleft, entrance)
