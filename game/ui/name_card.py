"""The player as others would see them: avatar, frame, badge and name."""

from dataclasses import replace
from functools import cache

from pygame import FRect
from pygame.transform import smoothscale

from game.content.player import LookKind, NameEffectRow
from game.core.player.looks import worn
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.motion import hump
from game.ui.kit.theme import Type
from game.ui.pictures import look_picture
from game.ui.stage import Stage

_NO_BADGE = "BadgeNone"
_PARTICLES = 5
_DRIFT_SECONDS = 2.6


def outfit(world: World) -> dict[LookKind, str]:
    return {kind: worn(world, kind).id for kind in LookKind}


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


def draw_name_card(stage: Stage, rect: FRect, note: str) -> None:
    kit, looks, inside = stage.kit, stage.ask(outfit), Cutter(rect)
    square = inside.left(rect.height, 10)
    draw_avatar(kit, square, looks[LookKind.AVATAR], looks[LookKind.FRAME])
    if looks[LookKind.BADGE] != _NO_BADGE:
        corner = square.right - 12, square.bottom - 16
        kit.canvas.icon(look_picture(looks[LookKind.BADGE]), corner, square.width * 0.46)
    inside.top(rect.height / 2 - 34)
    effects = {row.id: row for row in stage.game.content.tables.name_effects}
    _draw_name(kit, inside.top(38), stage.game.state.profile.name, effects[looks[LookKind.EFFECT]])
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
