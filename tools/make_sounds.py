"""Synthesises the game's sound effects and encodes them with oggenc.

Run it as `python -m tools.make_sounds`. Pitches are semitones above middle C, and all the tunes
are in C major, so that sounds which overlap agree.
"""

import numpy as np

from tools.synth import (
    ASSETS,
    BELL,
    CELESTA,
    MARIMBA,
    MIDDLE_C,
    RATE,
    TIMPANI,
    WOOD,
    Partials,
    Wave,
    clock,
    decay,
    drone,
    encode,
    faded,
    gain,
    hertz,
    in_room,
    mix,
    noise,
    output_folder,
    strike,
)

SOUNDS = ASSETS / "sounds"
PEAK_DB = -4.0  # Leaves a decibel for the encoder's overshoot.
TAIL_DB = -54.0
MERGE_PITCHES = (4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31)


def run(voice: Partials, pitches: tuple[int, ...], step: float, seconds: float) -> Wave:
    """Notes this many seconds apart. A step near zero strums a chord."""
    notes = [strike(voice, pitch, seconds) for pitch in pitches]
    return mix(*((index * step, note) for index, note in enumerate(notes)))


def bubble(start: float, end: float, seconds: float) -> Wave:
    """A pop that glides from one pitch to another."""
    time = clock(seconds)
    pitch = end + (start - end) * decay(time, seconds)
    phase = 2 * np.pi * np.cumsum(MIDDLE_C * 2 ** (pitch / 12)) / RATE
    return faded((np.sin(phase) + 0.12 * np.sin(2 * phase)) * decay(time, seconds * 1.3))


def crack(centre: float, seconds: float) -> Wave:
    return faded(noise(centre, seconds) * decay(clock(seconds), seconds), attack=0.001)


def breeze(seconds: float) -> Wave:
    """Swells of noise, each higher than the last."""
    half = seconds / 2
    swells = [faded(noise(centre, half), half / 2, half / 2) for centre in (350, 550, 850, 1300)]
    return mix(*((index * half / 3, swell) for index, swell in enumerate(swells)))


def pad(pitches: tuple[int, ...], seconds: float) -> Wave:
    """A warm chord that swells and dies away."""
    return faded(drone(pitches, seconds), seconds * 0.15, seconds * 0.8)


def glitter(seconds: float) -> Wave:
    return 0.2 * run(CELESTA, (36, 31, 33, 28, 36, 40), seconds / 6, 0.4)


def knock(pitch: float, seconds: float) -> Wave:
    return mix((0, strike(WOOD, pitch, seconds)), (0, 0.4 * crack(hertz(pitch) * 3, 0.025)))


def drum(pitch: float) -> Wave:
    return mix((0, strike(TIMPANI, pitch, 0.7)), (0, 0.3 * crack(300, 0.08)))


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


def flourish(tune: tuple[int, ...], step: float, chord: tuple[int, ...], seconds: float) -> Wave:
    """A marimba tune that lands on a celesta chord, over the same chord an octave down."""
    landing = len(tune) * step
    return mix(
        (0, 0.8 * run(MARIMBA, tune, step, 0.45)),
        (landing, 0.45 * run(CELESTA, chord, 0.014, seconds)),
        (landing, 0.4 * strike(MARIMBA, chord[0] - 12, seconds)),
        (landing, 0.25 * pad(tuple(pitch - 12 for pitch in chord), seconds)),
    )


def level_up() -> Wave:
    return mix((0, flourish((7, 12, 16, 19), 0.1, (12, 16, 19, 24), 1.3)), (0.55, glitter(0.45)))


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


def recipes() -> dict[str, tuple[Wave, float, float]]:
    """Each sound's dry wave, share of echo and loudness in dBFS. Frequent ones are quietest."""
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
        "hammer": (mix((0, knock(2, 0.13)), (0, 0.7 * bubble(-3, -15, 0.11))), 0.14, -18),
        "build": (build(), 0.32, -16),
        "level_up": (level_up(), 0.28, -14),
        "chapter": (chapter(), 0.3, -14),
        "popup": (mix((0, bubble(-5, 7, 0.12)), (0.05, 0.5 * strike(MARIMBA, 14, 0.2))), 0.12, -23),
        "whoosh": (breeze(0.36), 0.1, -25),
        **bonus_recipes(),
        **story_recipes(),
    }


def bonus_recipes() -> dict[str, tuple[Wave, float, float]]:
    """Bubbles, luck, chests, tools and the screens around the board."""
    blown = mix((0, bubble(-7, 9, 0.2)), (0.12, 0.6 * bubble(7, 21, 0.16)))
    lucky = mix((0, run(BELL, (19, 24, 28, 31, 36), 0.05, 0.5)), (0.2, glitter(0.4)))
    latch = mix((0, knock(21, 0.05)), (0.07, knock(14, 0.08)))
    lid = mix((0, knock(-5, 0.12)), (0.09, 0.7 * knock(0, 0.1)), (0.12, 0.5 * bubble(-3, 7, 0.2)))
    till = mix((0, crack(2600, 0.05)), (0.05, run(BELL, (28, 36), 0.08, 0.6)))
    riffle = [(0.035 * card, crack(1500 + 180 * card, 0.04)) for card in range(7)]
    wand = mix((0, 0.4 * breeze(0.25)), (0.05, run(CELESTA, (12, 19, 24, 28, 31), 0.04, 0.5)))
    return {
        "bubble": (blown, 0.2, -21),
        "pop": (mix((0, 0.6 * crack(1900, 0.02)), (0, bubble(26, 12, 0.06))), 0.1, -22),
        "lucky": (lucky, 0.28, -16),
        "unlock": (mix((0, latch), (0.14, 0.7 * run(CELESTA, (19, 24), 0.07, 0.5))), 0.18, -18),
        "chest": (lid, 0.14, -19),
        "store": (mix((0, bubble(9, -5, 0.12)), (0.1, knock(-3, 0.1))), 0.1, -21),
        "buy": (till, 0.18, -18),
        "boost": (mix((0, bubble(-5, 24, 0.22)), (0.16, strike(MARIMBA, 24, 0.25))), 0.14, -20),
        "tool": (wand, 0.28, -17),
        "shuffle": (mix(*riffle), 0.08, -25),
        "page": (mix((0, breeze(0.2)), (0.14, 0.5 * crack(1200, 0.06))), 0.06, -26),
    }


def story_recipes() -> dict[str, tuple[Wave, float, float]]:
    """Dialogue, mail, puzzles and the guide."""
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
        "finale": (finale(), 0.34, -13),
    }


def mastered(wave: Wave, loudness: float) -> Wave:
    """Trims the silent tail and sets the loudest tenth of a second, within the peak limit."""
    peak, window = float(np.abs(wave).max()), RATE // 10
    energy = np.cumsum(np.pad(wave, (window, 0)) ** 2)
    loudest = float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
    end = np.flatnonzero(np.abs(wave) > peak * gain(TAIL_DB))[-1]
    trimmed = faded(wave[:end], attack=0.001, release=0.02)
    return np.pad(trimmed * min(gain(loudness) / loudest, gain(PEAK_DB) / peak), RATE // 250)


def main() -> None:
    folder = output_folder(__doc__, SOUNDS)
    for name, (wave, echo, loudness) in recipes().items():
        encode(mastered(in_room(wave, echo), loudness), folder / f"{name}.ogg")


if __name__ == "__main__":
    main()
