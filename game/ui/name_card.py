"""The player as others would see them: avatar, frame, badge, name and title."""

from dataclasses import replace
from functools import cache

from pygame import Color, FRect
from pygame.transform import smoothscale

from game.content.features import Feature
from game.content.meta.perks import TitleRow
from game.content.player import LookKind, NameEffectRow
from game.core.player.looks import worn
from game.core.unlocks import is_open
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.canvas import Align
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.motion import hump
from game.ui.kit.theme import Plate, Type
from game.ui.pictures import look_picture
from game.ui.stage import Stage

_NO_BADGE = "BadgeNone"
_PARTICLES = 5
_DRIFT_SECONDS = 2.6


def outfit(world: World) -> dict[LookKind, str]:
    return {kind: worn(world, kind).id for kind in LookKind}


def worn_title(world: World) -> TitleRow | None:
    """None while the wardrobe is closed."""
    if not is_open(world, Feature.WARDROBE):
        return None
    return world.content.meta.titles[worn(world, LookKind.TITLE).id]


def draw_avatar(kit: Kit, rect: FRect, avatar: str, frame: str | None = None) -> None:
    inner, picture = centred(rect.center, rect.width * 0.76), look_picture(avatar)
    kit.canvas.custom(
        picture,
        inner,
        rect.width * 0.14,
        lambda size: smoothscale(kit.canvas.master(picture, inner.width), size),
    )
    if frame:
        kit.canvas.icon(look_picture(frame), rect.center, rect.width)


@cache
def _name_type(effect: NameEffectRow) -> Type:
    return replace(theme.SPEAKER, colour=effect.colour, outline=effect.outline)


@cache
def _sash(colour: str, height: float) -> tuple[Plate, Type]:
    pale = Color(colour).lerp(theme.WHITE, 0.8).hex
    return Plate(theme.WHITE, pale, height / 2, colour, 1.5), Type(height * 0.62, colour)


def draw_title(kit: Kit, rect: FRect, title: TitleRow, align: Align = "left") -> None:
    """Its emblem and its words on a sash, as high as the rectangle and no wider than it needs."""
    (plate, style), words = _sash(title.colour, round(rect.height)), kit.say(f"look.{title.id}")
    emblem, tail = rect.height * 1.25, rect.height * 0.35
    width = min(rect.width, emblem + kit.canvas.measure(words, style) + tail)
    spare = (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
    sash = Cutter(FRect(rect.x + spare, rect.y, width, rect.height))
    kit.canvas.plate(sash.rest, plate)
    kit.canvas.icon(look_picture(title.id), sash.left(emblem).move(-2, -1).center, emblem)
    sash.right(tail)
    kit.canvas.text(words, style, sash.rest)


def draw_name_card(stage: Stage, rect: FRect, note: str, title: TitleRow | None = None) -> None:
    """`title` is shown in place of the one that is worn."""
    kit, looks, inside = stage.kit, stage.ask(outfit), Cutter(rect)
    square = inside.left(rect.height, 10)
    draw_avatar(kit, square, looks[LookKind.AVATAR], looks[LookKind.FRAME])
    if looks[LookKind.BADGE] != _NO_BADGE:
        corner = square.right - 12, square.bottom - 16
        kit.canvas.icon(look_picture(looks[LookKind.BADGE]), corner, square.width * 0.46)
    title = title or stage.ask(worn_title)
    inside.top(rect.height / 2 - (48 if title else 34))
    effects = {row.id: row for row in stage.game.content.tables.name_effects}
    _draw_name(kit, inside.top(38), stage.game.state.profile.name, effects[looks[LookKind.EFFECT]])
    if title:
        draw_title(kit, inside.top(23, 2).move(0, -2), title)
    kit.canvas.text(note, theme.SMALL_LABEL, inside.top(24), "left")


def _draw_name(kit: Kit, rect: FRect, name: str, effect: NameEffectRow) -> None:
    style = _name_type(effect)
    name = kit.canvas.elided(name or kit.say("profile.nameless"), style, rect.width * 1.25)
    kit.canvas.text(name, style, rect, "left")
    width = min(rect.width, kit.canvas.measure(name, style))
    for index in range(_PARTICLES if effect.particles and not kit.motion.reduced else 0):
        life = (kit.motion.now / _DRIFT_SECONDS + index * 0.37) % 1
        at = rect.x + width * (index + 0.5) / _PARTICLES, rect.centery + 6 - 28 * life
        kit.canvas.icon(
            f"icons/{effect.particles[index % len(effect.particles)]}", at, 18, hump(life)
        )
