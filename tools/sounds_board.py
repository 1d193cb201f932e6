"""Recipes for the sounds of the board and the screens around it."""

from tools.foley import Recipe, breeze, bubble, crack, flourish, glitter, knock, run, till
from tools.synth import BELL, CELESTA, MARIMBA, Wave, mix, strike

MERGE_PITCHES = (4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31)


def merge(pitch: int) -> Wave:
    return mix(
        (0, 0.8 * bubble(pitch - 12, pitch, 0.08)),
        (0.035, 0.6 * strike(MARIMBA, pitch, 0.35)),
        (0.035, 0.5 * strike(CELESTA, pitch, 0.55)),
        (0.085, 0.3 * strike(CELESTA, pitch + 12, 0.45)),
    )


def thaw() -> Wave:
    cracks = ((0, 1500), (0.03, 2400), (0.048, 1100), (0.09, 2000), (0.115, 2800))
    splits = [(start, crack(centre, 0.06)) for start, centre in cracks]
    shards = 0.22 * run(BELL, (38, 33, 40, 36, 31), 0.052, 0.28)
    return mix(*splits, (0, 0.35 * knock(7, 0.08)), (0.1, shards))


def level_up() -> Wave:
    return mix((0, flourish((7, 12, 16, 19), 0.1, (12, 16, 19, 24), 1.3)), (0.55, glitter(0.45)))


def board_recipes() -> dict[str, Recipe]:
    """Pieces, currencies, orders and the interface."""
    wrapping = mix((0, crack(1800, 0.08)), (0.04, bubble(0, 14, 0.1)))
    unwrapped = mix((0, wrapping), (0.1, flourish((12, 16), 0.06, (19, 24, 28), 0.7)))
    found = mix((0, flourish((16, 19, 21), 0.07, (19, 24, 28), 0.9)), (0.3, glitter(0.3)))
    served = mix((0, run(MARIMBA, (12, 16, 19), 0.06, 0.3)), (0.18, 0.8 * strike(BELL, 24, 0.8)))
    sold = mix((0, bubble(14, 2, 0.1)), (0.07, 0.4 * run(BELL, (31, 28, 24), 0.055, 0.25)))
    charged = mix((0, bubble(0, 19, 0.2)), (0.06, 0.5 * run(CELESTA, (19, 26, 31), 0.04, 0.3)))
    return {
        "click": (knock(16, 0.05), 0.04, -28),
        "select": (strike(MARIMBA, 16, 0.15), 0.08, -24),
        "lift": (bubble(2, 14, 0.11), 0.06, -24),
        "drop": (mix((0, bubble(7, -3, 0.1)), (0, 0.4 * knock(0, 0.08))), 0.06, -22),
        "produce": (mix((0, bubble(-3, 12, 0.09)), (0.04, 0.5 * bubble(9, 19, 0.1))), 0.1, -20),
        **{f"merge{n}": (merge(pitch), 0.18, -17) for n, pitch in enumerate(MERGE_PITCHES, 1)},
        "discover": (found, 0.28, -16),
        "thaw": (thaw(), 0.2, -23),
        "refuse": (run(MARIMBA, (0, -3), 0.11, 0.22), 0.06, -19),
        "coin": (run(BELL, (26, 31), 0.055, 0.28), 0.12, -22),
        "gem": (run(CELESTA, (24, 28, 33, 36), 0.04, 0.5), 0.28, -21),
        "energy": (charged, 0.16, -19),
        "sell": (sold, 0.12, -20),
        "serve": (served, 0.2, -16),
        "order": (run(BELL, (28, 24), 0.16, 0.8), 0.22, -22),
        "gift": (unwrapped, 0.22, -16),
        "level_up": (level_up(), 0.28, -14),
        "popup": (mix((0, bubble(-5, 7, 0.12)), (0.05, 0.5 * strike(MARIMBA, 14, 0.2))), 0.12, -23),
        "whoosh": (breeze(0.36), 0.1, -25),
    }


def bonus_recipes() -> dict[str, Recipe]:
    """Bubbles, luck, chests, tools and the screens around the board."""
    blown = mix((0, bubble(-7, 9, 0.2)), (0.12, 0.6 * bubble(7, 21, 0.16)))
    lucky = mix((0, run(BELL, (19, 24, 28, 31, 36), 0.05, 0.5)), (0.2, glitter(0.4)))
    latch = mix((0, knock(21, 0.05)), (0.07, knock(14, 0.08)))
    lid = mix((0, knock(-5, 0.12)), (0.09, 0.7 * knock(0, 0.1)), (0.12, 0.5 * bubble(-3, 7, 0.2)))
    riffle = [(0.035 * card, crack(1500 + 180 * card, 0.04)) for card in range(7)]
    wand = mix((0, 0.4 * breeze(0.25)), (0.05, run(CELESTA, (12, 19, 24, 28, 31), 0.04, 0.5)))
    return {
        "bubble": (blown, 0.2, -21),
        "pop": (mix((0, 0.6 * crack(1900, 0.02)), (0, bubble(26, 12, 0.06))), 0.1, -22),
        "lucky": (lucky, 0.28, -16),
        "unlock": (mix((0, latch), (0.14, 0.7 * run(CELESTA, (19, 24), 0.07, 0.5))), 0.18, -18),
        "chest": (lid, 0.14, -19),
        "store": (mix((0, bubble(9, -5, 0.12)), (0.1, knock(-3, 0.1))), 0.1, -21),
        "buy": (till(), 0.18, -18),
        "boost": (mix((0, bubble(-5, 24, 0.22)), (0.16, strike(MARIMBA, 24, 0.25))), 0.14, -20),
        "tool": (wand, 0.28, -17),
        "shuffle": (mix(*riffle), 0.08, -25),
        "page": (mix((0, breeze(0.2)), (0.14, 0.5 * crack(1200, 0.06))), 0.06, -26),
    }
