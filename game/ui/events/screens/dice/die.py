"""The die, at rest on its mat or bouncing across it."""

from math import pi, sin

from pygame import FRect, Vector2

from game.ui.events.screens.dice import look
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.motion import ease_out

_SIZE = 96
_BOUNCES = 3
_TURNS = 1.5
_FLICKER = (3, 6, 2, 5, 1, 4, 2)
"""The same for every throw, so that it tells nothing."""


def draw_die(kit: Kit, mat: FRect, pips: int, tumbled: float) -> None:
    """`tumbled` runs from 0 as it is thrown to 1 as it comes to rest."""
    canvas, travelled = kit.canvas, ease_out(tumbled)
    canvas.plate(mat, look.FELT)
    ground = Vector2(mat.center) + Vector2(70 * (1 - travelled), 0)
    height = 60 * abs(sin(_BOUNCES * pi * tumbled)) * (1 - tumbled)
    canvas.plate(centred(ground + Vector2(0, _SIZE * 0.42), _SIZE * 0.86, 16), look.PAWN_SHADOW)
    spot = ground - Vector2(0, height + 2)
    if tumbled < 1:
        face = _FLICKER[int(len(_FLICKER) * tumbled)] if tumbled < 0.8 else pips
        canvas.turned_icon(look.die_picture(face), spot, _SIZE, 360 * _TURNS * (travelled - 1))
    else:
        canvas.icon(look.die_picture(pips), spot, _SIZE)
