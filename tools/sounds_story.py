"""Recipes for the sounds of the story."""

from tools.foley import Recipe, breeze, bubble, crack, drum, flourish, glitter, knock, pad, run
from tools.synth import BELL, CELESTA, Wave, faded, mix, noise, strike


def chapter() -> Wave:
    return mix(
        (0, 0.7 * flourish((7, 12), 0.14, (12, 16, 19), 0.9)),
        (0.56, 0.8 * flourish((9, 12), 0.14, (12, 17, 21), 0.9)),
        (1.12, 0.85 * flourish((11, 14), 0.14, (14, 19, 23), 0.8)),
        (1.68, flourish((19, 21, 23), 0.093, (12, 16, 19, 24, 28), 2.0)),
        (2.15, glitter(0.8)),
    )


def finale() -> Wave:
    """The chapter's fanfare over drums and a bass, with a harp sweep and a peal of bells."""
    landing = 1.96
    basses = ((0.28, -12, 0.8), (0.84, -19, 0.8), (1.4, -17, 0.7), (landing, -24, 2.2))
    beats = [(start, 0.5 * drum(pitch)) for start, pitch, _ in basses]
    horns = [
        (start, 0.45 * pad((pitch, pitch + 12, pitch + 19), seconds))
        for start, pitch, seconds in basses
    ]
    roll = [(1.61 + 0.07 * hit, (0.1 + 0.04 * hit) * drum(-17)) for hit in range(5)]
    return mix(
        (0, chapter()),
        *beats,
        *horns,
        *roll,
        (1.54, 0.25 * run(CELESTA, (2, 7, 11, 14, 19, 23, 26), 0.06, 0.5)),
        (landing, 0.2 * crack(5000, 1.5)),
        (landing, 0.4 * pad((4, 7, 12, 16), 2.2)),
        (landing + 0.28, 0.4 * run(BELL, (31, 28, 24, 19, 24), 0.17, 1.1)),
    )


def build() -> Wave:
    harp = 0.45 * run(CELESTA, (0, 7, 12, 16, 19, 26, 28), 0.07, 1.2)
    warmth = 0.5 * pad((-12, -5, 4, 12), 1.7)
    return mix((0, 0.3 * breeze(0.4)), (0.03, harp), (0.05, warmth), (0.6, glitter(0.5)))


def story_recipes() -> dict[str, Recipe]:
    """Dialogue, mail, puzzles, the guide and building."""
    # Dull, dry and barely pitched, because it repeats up to 14 times a second.
    tick = faded(mix((0, bubble(9, 7, 0.03)), (0, 0.5 * crack(900, 0.03))), attack=0.004)
    turned = mix((0, faded(noise(1100, 0.11), 0.05, 0.06)), (0.07, 0.4 * bubble(2, 7, 0.08)))
    rustles = ((0, 2200), (0.05, 3000), (0.11, 1700))
    paper = [(start, faded(noise(centre, 0.09), 0.02, 0.07)) for start, centre in rustles]
    chime = mix((0, 0.8 * strike(CELESTA, 19, 0.8)), (0.22, strike(CELESTA, 24, 1.0)))
    return {
        "letter": (tick, 0, -40),
        "line": (turned, 0.06, -29),
        "mail": (mix(*paper, (0.2, 0.6 * run(BELL, (31, 31), 0.09, 0.7))), 0.2, -21),
        "reminder": (faded(chime, attack=0.012), 0.26, -22),
        "solved": (flourish((12, 16, 14, 19), 0.075, (16, 19, 24), 0.7), 0.24, -16),
        "guide": (run(CELESTA, (28, 31, 36), 0.055, 0.22), 0.22, -25),
        "hammer": (mix((0, knock(2, 0.13)), (0, 0.7 * bubble(-3, -15, 0.11))), 0.14, -18),
        "build": (build(), 0.32, -16),
        "chapter": (chapter(), 0.3, -14),
        "finale": (finale(), 0.34, -13),
    }
