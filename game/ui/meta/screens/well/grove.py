"""The well itself: its glow, its ripples and its beam."""

from pygame import FRect, Vector2

from game.ui.kit.kit import Kit
from game.ui.meta.rooms import Room

_picture = Room.WELL.picture
_MOUTH = Vector2(200, 290)
_MOTES = 7
_BEAM, _CORE = 560, 300


def mouth_at_rest(scene: FRect) -> Vector2:
    return Vector2(scene.x + 270, scene.y + 486)


def well_rect(mouth: Vector2) -> FRect:
    return FRect(mouth - _MOUTH, (400, 460))


def draw_well(kit: Kit, mouth: Vector2) -> None:
    kit.canvas.picture(_picture("well"), well_rect(mouth))
    for mote in range(0 if kit.motion.reduced else _MOTES):
        age = (kit.motion.now / 3 + mote / _MOTES) % 1
        sway = (mote * 3 % _MOTES - _MOTES // 2) * 26 + 8 * kit.motion.wave(2, mote / 3)
        at = mouth + Vector2(sway, -130 * age)
        kit.canvas.icon("icons/sparkle", at, 16 + 4 * (mote % 3), alpha=min(4 * age, 1 - age))


def draw_ripples(kit: Kit, mouth: Vector2, progress: float) -> None:
    for delay in (0, 0.2, 0.4):
        if 0 < (age := (progress - delay) / 0.6) < 1:
            kit.canvas.icon(_picture("ripple"), mouth, 220, age, 1 - age * age)


def draw_beam(kit: Kit, mouth: Vector2, colour: str, strength: float) -> None:
    centre = mouth - (0, 0.42 * _BEAM)
    kit.canvas.icon(_picture("beam"), centre, _BEAM, alpha=strength, tint=colour)
    core = mouth - (0, 0.42 * _CORE)
    kit.canvas.icon(_picture("beam"), core, _CORE, alpha=0.85 * strength)
