"""Recipes for the sounds of the dice, the cards and the events' boards."""

from tools.foley import Recipe, breeze, bubble, crack, flourish, glitter, knock, pad, run
from tools.synth import BELL, CELESTA, Wave, mix, strike


def dice() -> Wave:
    """Bounces that come sooner and softer, as the die settles."""
    bounces = ((0, 19, 1), (0.16, 23, 0.8), (0.29, 17, 0.65), (0.39, 21, 0.5), (0.46, 19, 0.35))
    return mix(
        *((start, force * knock(pitch, 0.07)) for start, pitch, force in bounces),
        *((start, 0.4 * force * crack(3200, 0.025)) for start, _, force in bounces),
    )


def pack_tear() -> Wave:
    """A rip is many small cracks, which rise as the paper runs out."""
    rip = (
        (0.022 * step, (0.5 + step % 3 / 4) * crack(1800 + 220 * step, 0.05)) for step in range(13)
    )
    return mix(*rip, (0.3, 0.5 * bubble(7, 24, 0.09)))


def card_flip() -> Wave:
    return mix(
        (0, crack(2400, 0.07)),
        (0.05, 0.6 * crack(4200, 0.03)),
        (0.06, 0.25 * strike(CELESTA, 24, 0.2)),
    )


def card_rare() -> Wave:
    return mix(
        (0, flourish((19, 24, 28), 0.06, (24, 28, 31, 35), 1.0)),
        (0.1, 0.3 * pad((12, 19, 23), 1.0)),
        (0.25, glitter(0.6)),
    )


def portal() -> Wave:
    return mix(
        (0, 0.5 * breeze(0.45)),
        (0, 0.6 * bubble(24, 0, 0.2)),
        (0.2, 0.4 * run(BELL, (19, 26, 33), 0.04, 0.4)),
    )


def spray() -> Wave:
    return mix(
        *(
            (0.045 * step, bubble(pitch - 7, pitch, 0.06))
            for step, pitch in enumerate((16, 21, 19, 24))
        )
    )


def game_recipes() -> dict[str, Recipe]:
    return {
        "dice": (dice(), 0.08, -21),
        "hop": (bubble(5, 16, 0.07), 0.05, -26),
        "pack_tear": (pack_tear(), 0.1, -20),
        "card_flip": (card_flip(), 0.1, -24),
        "card_rare": (card_rare(), 0.3, -15),
        "portal": (portal(), 0.3, -20),
        "spray": (spray(), 0.12, -23),
    }
