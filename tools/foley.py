"""The pops, knocks, chimes and flourishes from which the sound effects are built."""

import numpy as np

from tools.synth import (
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
    faded,
    hertz,
    mix,
    noise,
    strike,
)

# A sound's dry wave, share of echo and loudness in dBFS. Frequent sounds are quietest.
Recipe = tuple[Wave, float, float]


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


def till() -> Wave:
    return mix((0, crack(2600, 0.05)), (0.05, run(BELL, (28, 36), 0.08, 0.6)))


def flourish(tune: tuple[int, ...], step: float, chord: tuple[int, ...], seconds: float) -> Wave:
    """A marimba tune that lands on a celesta chord, over the same chord an octave down."""
    landing = len(tune) * step
    return mix(
        (0, 0.8 * run(MARIMBA, tune, step, 0.45)),
        (landing, 0.45 * run(CELESTA, chord, 0.014, seconds)),
        (landing, 0.4 * strike(MARIMBA, chord[0] - 12, seconds)),
        (landing, 0.25 * pad(tuple(pitch - 12 for pitch in chord), seconds)),
    )
