"""A pet on its cushion, as its room and the board page both draw it."""

from pygame import FRect, Vector2
from pygame.typing import Point

from game.content.meta.companions import Trick
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.motion import hump
from game.ui.meta.rooms import Room
from game.ui.pictures import pet_picture

_CUSHION = Room.COMPANIONS.picture("cushion")
_FEET = 118 / 128
_JOY_SECONDS = 1.6
_HOPS = 3


def trick_picture(trick: Trick) -> str:
    return Room.COMPANIONS.picture(trick)


def draw_cushion(kit: Kit, seat: Point, width: float) -> None:
    kit.canvas.picture(_CUSHION, centred((seat[0], seat[1] + width / 150), width, width / 3))


def body_of(seat: Point, size: float) -> FRect:
    """The place of a pet's picture, when its feet are on `seat`."""
    return FRect(seat[0] - size / 2, seat[1] - size * _FEET, size, size)


class Figure:
    """It breathes, and hops for joy."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._joy = kit.motion.timer(0)

    def cheer(self) -> None:
        self._joy = self._kit.motion.timer(_JOY_SECONDS)

    def calm(self) -> None:
        self._joy = self._kit.motion.timer(0)

    def draw(self, pet: str, seat: Point, size: float, *, asleep: bool = False) -> None:
        canvas, motion, body = self._kit.canvas, self._kit.motion, body_of(seat, size)
        if not self._joy.done:
            left = 1 - self._joy.progress
            hop = 0 if motion.reduced else abs(hump(_HOPS * left)) * left * size / 6
            canvas.icon(pet_picture(pet, "happy"), Vector2(body.center) - (0, hop), size)
            return
        # In whole steps, so that a few cached sprites serve the whole breath.
        breath = round(size / 60 * motion.wave(4.4 if asleep else 2.8))
        body = FRect(body.x, body.y - breath, size, size + breath)
        canvas.picture(pet_picture(pet, "asleep" if asleep else ""), body, size)
