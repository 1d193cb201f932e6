"""One shuttered window of the house that counts the days."""

from math import cos, radians
from typing import NamedTuple

from pygame import FRect

from game.content.economy import Rewards
from game.ui.events.parts import Goal, draw_chips
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.theme import Plate
from game.ui.stage import Stage

HEIGHT = 68

_OPEN_DEGREES = 124
_PLAQUE = Plate("#fffaf0f0", "#fae6c2f0", 22, "#8f6a44", 1.5, shadow=2)
_NEXT_PLAQUE = Plate("#fffbe0", "#ffe08a", 22, "#d8860e", 2.5, shadow=2)
_HALO = Plate("#fff6b0d0", "#ffd84ac0", 14, "#ffffff", 2.5)
_DUSK = Plate("#3c3478b8", "#6a4888b8", 2)


class Joinery(NamedTuple):
    frame: str
    shutter: str
    width: float


PLAIN = Joinery("events/login/window", "events/login/shutter", 83)
GRAND = Joinery("events/login/grand_window", "events/login/grand_shutter", 117)


class Window(NamedTuple):
    key: str
    joinery: Joinery
    rewards: Rewards
    goal: Goal
    swing: float
    """From 0, shut, to 1, open."""


def draw_window(stage: Stage, rect: FRect, window: Window) -> None:
    kit, goal = stage.kit, window.goal
    frame = centred(rect.center, window.joinery.width, HEIGHT)
    pane = centred(frame.move(0, -1).center, frame.width - 16, 52)
    if goal is Goal.READY:
        kit.canvas.plate(rect.inflate(2, 4), _HALO, 0.8 + 0.2 * kit.motion.wave(1.2))
    kit.canvas.picture(window.joinery.frame, frame)
    if goal is Goal.READY:
        _draw_prize(stage, pane.move(0, 2 * kit.motion.wave(0.9)), window, 50)
    elif goal is Goal.TAKEN:
        _draw_prize(stage, pane, window, 40)
        kit.canvas.plate(pane, _DUSK)
        kit.canvas.icon("icons/tick", (pane.right - 13, pane.bottom - 13), 26)
    _draw_shutters(kit, pane, window)
    if goal in (Goal.NEXT, Goal.AHEAD):
        plaque = centred(pane.center, min(pane.width - 2, 14 + 34 * len(window.rewards)), 46)
        kit.canvas.plate(plaque, _NEXT_PLAQUE if goal is Goal.NEXT else _PLAQUE)
        _draw_prize(stage, plaque, window, 40)


def _draw_prize(stage: Stage, rect: FRect, window: Window, side: float) -> None:
    side = min(side, rect.width / max(1, 0.81 * min(3, len(window.rewards))))
    draw_chips(stage, window.key, centred(rect.center, rect.width, side), window.rewards)


def _draw_shutters(kit: Kit, pane: FRect, window: Window) -> None:
    """Each turns on its outer edge, and so looks narrower until it is past the wall."""
    reach = round(pane.width / 2 * cos(radians(_OPEN_DEGREES * window.swing)))
    for hinge, inwards in ((pane.left, 1), (pane.right, -1)):
        centre = hinge + inwards * reach / 2, pane.centery
        leaf = centred(centre, max(3, abs(reach)), pane.height + 2)
        kit.canvas.picture(window.joinery.shutter, leaf)
