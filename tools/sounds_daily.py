"""Recipes for the sounds of the daily systems."""

from tools.foley import Recipe, breeze, bubble, crack, flourish, glitter, knock, pad, run
from tools.synth import BELL, CELESTA, Wave, mix, strike


def stamp() -> Wave:
    return mix(
        (0, knock(-5, 0.14)), (0, 0.5 * crack(900, 0.06)), (0.12, 0.3 * strike(BELL, 24, 0.5))
    )


def kindle() -> Wave:
    """A match is struck, and the wick takes."""
    return mix(
        (0, 0.7 * crack(4200, 0.09)),
        (0.08, 0.6 * breeze(0.4)),
        (0.2, 0.5 * pad((0, 7, 16), 1.0)),
        (0.3, 0.4 * run(CELESTA, (19, 24, 28), 0.09, 0.6)),
    )


def sleigh_bells() -> Wave:
    """Shaken at a trot: a strong beat and a weak one."""
    beats = ((0, 1), (0.11, 0.5), (0.22, 0.9), (0.33, 0.5), (0.44, 0.8))
    return mix(
        *((start, force * run(BELL, (31, 36, 33), 0.012, 0.2)) for start, force in beats),
        *((start, 0.25 * force * crack(7000, 0.08)) for start, force in beats),
    )


def splash() -> Wave:
    """A coin rings, falls, and drops follow it."""
    drops = ((0.48, 19), (0.56, 26), (0.63, 22))
    return mix(
        (0, 0.4 * strike(BELL, 31, 0.3)),
        (0.34, bubble(-5, 12, 0.13)),
        (0.35, 0.35 * crack(2600, 0.22)),
        *((start, 0.3 * bubble(pitch - 8, pitch, 0.05)) for start, pitch in drops),
    )


def trick() -> Wave:
    return mix((0, bubble(14, 24, 0.07)), (0.09, bubble(17, 29, 0.09)), (0.16, 0.5 * glitter(0.3)))


def heart() -> Wave:
    return mix((0, 0.6 * bubble(4, 12, 0.08)), (0.05, run(CELESTA, (16, 21), 0.1, 0.5)))


def bond() -> Wave:
    return mix(
        (0, flourish((12, 16, 21, 19), 0.11, (24, 28, 31), 1.1)),
        (0.2, 0.35 * pad((5, 12, 21), 1.3)),
    )


def dress() -> Wave:
    return mix((0, breeze(0.22)), (0.16, 0.4 * run(CELESTA, (24, 31), 0.05, 0.35)))


def shutter() -> Wave:
    return mix((0, crack(3400, 0.03)), (0.09, 0.8 * crack(2200, 0.05)), (0.09, knock(12, 0.04)))


def daily_recipes() -> dict[str, Recipe]:
    return {
        "stamp": (stamp(), 0.12, -18),
        "kindle": (kindle(), 0.25, -18),
        "sleigh_bells": (sleigh_bells(), 0.2, -21),
        "splash": (splash(), 0.4, -19),
        "trick": (trick(), 0.12, -23),
        "heart": (heart(), 0.2, -22),
        "bond": (bond(), 0.3, -15),
        "dress": (dress(), 0.12, -23),
        "shutter": (shutter(), 0.05, -22),
    }
