"""Synthesises the game's sound effects and encodes them with oggenc.

Run it as `python -m tools.make_sounds`. Pitches are semitones above middle C, and all the tunes
are in C major, so that sounds which overlap agree.
"""

import argparse
import shutil
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Partials = tuple[tuple[float, float, float], ...]

SOUNDS = Path(__file__).parent.parent / "assets" / "sounds"
RATE = 44_100
SEED = 7
MIDDLE_C = 261.63
PEAK_DB = -4.0  # Leaves a decibel for the encoder's overshoot.
TAIL_DB = -54.0
MERGE_PITCHES = (4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31)

# For each partial: its frequency, its strength and its length, relative to the fundamental's.
MARIMBA: Partials = ((1, 1, 1), (2, 0.1, 0.6), (4, 0.3, 0.3), (9.9, 0.05, 0.1))
CELESTA: Partials = ((1, 1, 1), (1.003, 0.15, 1), (2, 0.25, 0.55), (3, 0.08, 0.3), (5.4, 0.04, 0.1))
BELL: Partials = ((1, 1, 1), (1.006, 0.4, 0.9), (2.01, 0.25, 0.6), (2.76, 0.2, 0.4))
WOOD: Partials = ((1, 1, 1), (1.58, 0.55, 0.7), (2.57, 0.4, 0.5), (4.2, 0.2, 0.3))


def hertz(pitch: float) -> float:
    return float(MIDDLE_C * 2 ** (pitch / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def faded(wave: Wave, attack: float = 0.003, release: float = 0.01) -> Wave:
    """Eases both ends to zero, so that neither clicks."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    envelope: Wave = np.sin(ramp * np.pi / 2) ** 2
    return wave * envelope


def decay(time: Wave, seconds: float) -> Wave:
    """Falls by about 50 dB in this many seconds."""
    return np.exp(-6 * time / seconds)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Adds waves together, each from its own start in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(first + len(wave) for first, wave in placed))
    for first, wave in placed:
        total[first : first + len(wave)] += wave
    return total


def strike(voice: Partials, pitch: float, seconds: float) -> Wave:
    """One struck note. High partials are turned down to keep high notes sweet."""
    time = clock(seconds)
    note = np.zeros(len(time))
    for ratio, strength, length in voice:
        frequency = hertz(pitch) * ratio
        softened = strength / (1 + (frequency / 5000) ** 4)
        note += softened * np.sin(2 * np.pi * frequency * time) * decay(time, seconds * length)
    return faded(note, attack=0.002)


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


def noise(centre: float, seconds: float, octaves: float = 0.6) -> Wave:
    """A band of noise around a frequency, the same on every run."""
    white = np.random.default_rng([SEED, round(centre)]).standard_normal(round(seconds * RATE))
    frequencies = np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(frequencies / centre) / octaves) ** 2)
    wave: Wave = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return wave / float(np.abs(wave).max())


def crack(centre: float, seconds: float) -> Wave:
    return faded(noise(centre, seconds) * decay(clock(seconds), seconds), attack=0.001)


def breeze(seconds: float) -> Wave:
    """Swells of noise, each higher than the last."""
    half = seconds / 2
    swells = [faded(noise(centre, half), half / 2, half / 2) for centre in (350, 550, 850, 1300)]
    return mix(*((index * half / 3, swell) for index, swell in enumerate(swells)))


def pad(pitches: tuple[int, ...], seconds: float) -> Wave:
    """A warm chord that swells and dies away."""
    time = clock(seconds)
    chord = np.zeros(len(time))
    for pitch in pitches:
        for ratio, strength in ((1, 1), (1.004, 0.4), (2, 0.35), (3, 0.12)):
            chord += strength * np.sin(2 * np.pi * hertz(pitch) * ratio * time)
    return faded(chord / len(pitches), seconds * 0.15, seconds * 0.8)


def glitter(seconds: float) -> Wave:
    return 0.2 * run(CELESTA, (36, 31, 33, 28, 36, 40), seconds / 6, 0.4)


def knock(pitch: float, seconds: float) -> Wave:
    return mix((0, strike(WOOD, pitch, seconds)), (0, 0.4 * crack(hertz(pitch) * 3, 0.025)))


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
    }


def in_room(wave: Wave, share: float) -> Wave:
    """Adds the soft echo of a small wooden room."""
    echo = faded(noise(1000, 0.7, octaves=1.5) * decay(clock(0.7), 0.7), attack=0.02)
    size = len(wave) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)
    return mix((0, wave), (0.012, wet * share * np.linalg.norm(wave) / np.linalg.norm(wet)))


def mastered(wave: Wave, loudness: float) -> Wave:
    """Trims the silent tail and sets the loudest tenth of a second, within the peak limit."""
    peak, window = float(np.abs(wave).max()), RATE // 10
    energy = np.cumsum(np.pad(wave, (window, 0)) ** 2)
    loudest = float(np.sqrt((energy[window:] - energy[:-window]).max() / window))
    end = np.flatnonzero(np.abs(wave) > peak * gain(TAIL_DB))[-1]
    trimmed = faded(wave[:end], attack=0.001, release=0.02)
    return np.pad(trimmed * min(gain(loudness) / loudest, gain(PEAK_DB) / peak), RATE // 250)


def encode(wave: Wave, path: Path) -> None:
    layout = ["--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}"]
    command = ["oggenc", "--quiet", *layout, "--quality=5", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(wave * 32767).astype("<i2").tobytes(), check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SOUNDS, help="folder for the .ogg files")
    folder = parser.parse_args().out
    if shutil.which("oggenc") is None:
        parser.error("oggenc is missing: install vorbis-tools")
    folder.mkdir(parents=True, exist_ok=True)
    for name, (wave, echo, loudness) in recipes().items():
        encode(mastered(in_room(wave, echo), loudness), folder / f"{name}.ogg")


if __name__ == "__main__":
    main()
