"""Recipes for the sounds of live events and their offers."""

import numpy as np

from tools.foley import Recipe, bubble, crack, drum, flourish, glitter, knock, pad, run, till
from tools.synth import (
    BELL,
    CELESTA,
    MARIMBA,
    MIDDLE_C,
    RATE,
    Wave,
    clock,
    decay,
    drone,
    faded,
    flute,
    mix,
    noise,
    pluck,
    strike,
)


def horn(pitches: tuple[int, ...], seconds: float) -> Wave:
    """A chord with a quick attack, which is what tells a fanfare from a pad."""
    return faded(drone(pitches, seconds), attack=0.015, release=seconds * 0.6)


def sigh(start: float, end: float, seconds: float) -> Wave:
    """A hummed note that slides, and whose overtones fade as a closing mouth's do."""
    time = clock(seconds)
    slide = np.sin(np.minimum(2 * time / seconds, 1) * np.pi / 2) ** 2
    pitch = start + (end - start) * slide + 0.12 * slide * np.sin(2 * np.pi * 5 * time)
    phase = 2 * np.pi * np.cumsum(MIDDLE_C * 2 ** (pitch / 12)) / RATE
    overtones = (0.45 * np.sin(2 * phase) + 0.2 * np.sin(3 * phase)) * decay(time, seconds * 3)
    return faded(np.sin(phase) + overtones, attack=0.06, release=seconds * 0.6)


def sleigh_bells(shakes: int, step: float) -> Wave:
    shake = mix((0, crack(5500, 0.12)), (0, 0.3 * run(BELL, (43, 45, 40), 0.008, 0.12)))
    return mix(*((index * step, (0.6 if index % 2 else 1) * shake) for index in range(shakes)))


def milestone() -> Wave:
    """Ends on the dominant, a question that the claim answers."""
    return mix(
        (0, 0.8 * run(MARIMBA, (12, 16), 0.08, 0.35)),
        (0.16, 0.5 * run(BELL, (19, 26, 31), 0.09, 0.8)),
        (0.16, 0.25 * pad((7, 14, 19), 0.8)),
    )


def claim() -> Wave:
    return mix(
        (0, 0.8 * bubble(0, 19, 0.1)),
        (0.06, 0.6 * strike(MARIMBA, 12, 0.35)),
        (0.06, 0.5 * run(CELESTA, (19, 24, 28, 36), 0.035, 0.5)),
    )


def event_start() -> Wave:
    landing = 0.6
    call = ((0, 7, 0.09), (0.1, 7, 0.09), (0.2, 7, 0.09), (0.3, 12, 0.19), (0.5, 16, 0.09))
    return mix(
        *((start, 0.5 * horn((pitch,), seconds)) for start, pitch, seconds in call),
        *((start, 0.4 * strike(MARIMBA, pitch + 12, 0.25)) for start, pitch, _ in call),
        (0, 0.25 * sleigh_bells(7, 0.15)),
        (landing, 0.8 * horn((12, 16, 19), 0.8)),
        (landing, 0.45 * drum(-12)),
        (landing, 0.35 * run(BELL, (24, 31), 0.014, 1.1)),
    )


def victory() -> Wave:
    """Climbs through F and G to C, grander than a level and shorter than a chapter."""
    landing = 1.08
    return mix(
        (0, 0.7 * flourish((12, 16, 19), 0.09, (12, 17, 21), 0.6)),
        (0.27, 0.5 * horn((5, 9, 12), 0.34)),
        (0.54, 0.75 * flourish((21,), 0.09, (14, 19, 23), 0.6)),
        (0.63, 0.55 * horn((7, 11, 14), 0.4)),
        *((0.8 + 0.07 * hit, (0.1 + 0.04 * hit) * drum(-17)) for hit in range(4)),
        (landing - 0.18, flourish((19, 23), 0.09, (16, 19, 24, 28), 1.5)),
        (landing, 0.7 * horn((0, 7, 12, 16), 1.1)),
        (landing, 0.5 * drum(-12)),
        (landing, 0.15 * crack(5000, 1.0)),
        (landing + 0.2, glitter(0.6)),
    )


def defeat() -> Wave:
    """Droops, but onto a major chord, so that it consoles and does not mock."""
    return mix(
        (0, 0.5 * sigh(9, 7, 0.36)),
        (0.3, 0.55 * sigh(7, 4, 0.8)),
        (0.45, 0.3 * pad((-12, -5, 0), 1.0)),
        (0.85, 0.15 * run(CELESTA, (12, 19), 0.12, 0.7)),
    )


def overtake() -> Wave:
    centres = (600, 900, 1400, 2100, 3200)
    puffs = [faded(noise(centre, 0.12, octaves=0.4), 0.06, 0.06) for centre in centres]
    return mix(
        *((0.04 * index, puff) for index, puff in enumerate(puffs)),
        (0.08, 0.3 * bubble(0, 24, 0.2)),
        (0.2, 0.25 * strike(CELESTA, 31, 0.2)),
    )


def advert() -> Wave:
    """A skipping tune over an oom-pah, signed off with the shop's doorbell."""
    beat = 0.25
    landing = 8 * beat
    beats = (0, 0.67, 1, 2, 2.67, 3, 4, 4.67, 5, 6, 7)
    tune = list(zip(beats, (16, 17, 19, 24, 19, 16, 17, 21, 17, 14, 19), strict=True))
    backing = ((-12, (4, 7)), (-17, (4, 7)), (-19, (5, 9)), (-17, (5, 11)))
    oom_pahs = [
        mix((0, pluck(bass, 0.5, brightness=0.7)), (beat, 0.5 * run(MARIMBA, chord, 0.012, 0.2)))
        for bass, chord in backing
    ]
    return mix(
        *((at * beat, 0.7 * strike(MARIMBA, pitch, 0.35)) for at, pitch in tune),
        *((at * beat, 0.25 * flute(pitch, 0.16)) for at, pitch in tune),
        *((2 * index * beat, 0.6 * oom_pah) for index, oom_pah in enumerate(oom_pahs)),
        (0, 0.15 * sleigh_bells(9, beat)),
        (landing, 0.3 * run(CELESTA, (12, 16, 19, 24), 0.014, 0.9)),
        (landing, 0.6 * pluck(-12, 0.9, brightness=0.7)),
        (landing + beat, 0.35 * run(BELL, (28, 24), beat / 2, 0.6)),
    )


def paid() -> Wave:
    """The gems fall further apart and more softly, so that the shower thins out."""
    pitches = (36, 31, 40, 33, 28, 38, 31, 36, 26, 33, 28, 31, 24, 36)
    gems = [
        (0.32 + 0.04 * index + 0.0015 * index**2, 0.6 * 0.94**index * strike(CELESTA, pitch, 0.45))
        for index, pitch in enumerate(pitches)
    ]
    return mix((0, till()), (0.2, 0.5 * knock(-3, 0.1)), *gems, (0.3, 0.2 * pad((0, 7, 16), 1.2)))


def event_recipes() -> dict[str, Recipe]:
    """Points, rewards, contests and purchases."""
    return {
        # Dry, so that a stream of pips does not smear into a ring.
        "points": (bubble(21, 24, 0.05), 0, -31),
        "milestone": (milestone(), 0.26, -17),
        "claim": (claim(), 0.22, -17),
        "event_start": (event_start(), 0.28, -15),
        "victory": (victory(), 0.3, -14),
        "defeat": (defeat(), 0.26, -20),
        "overtake": (overtake(), 0.1, -22),
        "advert": (advert(), 0.16, -17),
        "paid": (paid(), 0.26, -16),
    }
