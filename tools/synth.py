"""The instruments, room echo and encoder that the sound effects and the music share.

Waves are mono, and pitches are semitones above middle C.
"""

import argparse
import shutil
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Partials = tuple[tuple[float, float, float], ...]

ASSETS = Path(__file__).parent.parent / "assets"
RATE = 44_100
SEED = 7
MIDDLE_C = 261.63

# For each partial: its frequency, its strength and its length, relative to the fundamental's.
MARIMBA: Partials = ((1, 1, 1), (2, 0.1, 0.6), (4, 0.3, 0.3), (9.9, 0.05, 0.1))
CELESTA: Partials = ((1, 1, 1), (1.003, 0.15, 1), (2, 0.25, 0.55), (3, 0.08, 0.3), (5.4, 0.04, 0.1))
BELL: Partials = ((1, 1, 1), (1.006, 0.4, 0.9), (2.01, 0.25, 0.6), (2.76, 0.2, 0.4))
WOOD: Partials = ((1, 1, 1), (1.58, 0.55, 0.7), (2.57, 0.4, 0.5), (4.2, 0.2, 0.3))
TIMPANI: Partials = ((1, 1, 1), (1.5, 0.5, 0.8), (1.99, 0.35, 0.6), (2.44, 0.15, 0.4))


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


def noise(centre: float, seconds: float, octaves: float = 0.6) -> Wave:
    """A band of noise around a frequency, the same on every run."""
    white = np.random.default_rng([SEED, round(centre)]).standard_normal(round(seconds * RATE))
    frequencies = np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(frequencies / centre) / octaves) ** 2)
    wave: Wave = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return wave / float(np.abs(wave).max())


def drone(pitches: tuple[int, ...], seconds: float) -> Wave:
    """A warm, steady chord, for the caller to fade."""
    time = clock(seconds)
    chord = np.zeros(len(time))
    for pitch in pitches:
        for ratio, strength in ((1, 1), (1.004, 0.4), (2, 0.35), (3, 0.12)):
            chord += strength * np.sin(2 * np.pi * hertz(pitch) * ratio * time)
    return chord / len(pitches)


def pluck(pitch: float, seconds: float, brightness: float) -> Wave:
    """A string, whose high harmonics die first. Brightness runs from 0, a pure tone, to 1."""
    string = tuple((n, brightness ** (n - 1) / n, n**-0.6) for n in range(1, 9))
    return faded(strike(string, pitch, seconds), attack=0.004)


def flute(pitch: float, seconds: float) -> Wave:
    """A breathy note. The vibrato comes in late, as a player's does, so short notes stay plain."""
    time = clock(seconds)
    vibrato = np.clip((time - 0.25) / 0.4, 0, 1) * np.sin(2 * np.pi * 5 * time)
    phase = 2 * np.pi * np.cumsum(hertz(pitch) * (1 + 0.004 * vibrato)) / RATE
    tone = np.sin(phase) + 0.22 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase)
    breath = noise(2 * hertz(pitch), seconds) * (0.04 + 0.14 * decay(time, 0.2))
    return faded((tone + breath) * (1 + 0.06 * vibrato) * decay(time, 14), 0.045, 0.09)


def in_room(wave: Wave, share: float, seconds: float = 0.7) -> Wave:
    """Adds the soft echo of a wooden room, which is small unless the echo is made longer."""
    echo = faded(noise(1000, seconds, octaves=1.5) * decay(clock(seconds), seconds), attack=0.02)
    size = len(wave) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size), size)
    return mix((0, wave), (0.012, wet * share * np.linalg.norm(wave) / np.linalg.norm(wet)))


def encode(wave: Wave, path: Path, quality: int = 5) -> None:
    layout = ["--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}"]
    options = [f"--quality={quality}", "--serial=1", f"--output={path}"]
    command = ["oggenc", "--quiet", *layout, *options, "-"]
    subprocess.run(command, input=np.round(wave * 32767).astype("<i2").tobytes(), check=True)


def output_folder(description: str | None, default: Path) -> Path:
    """Reads the command line, checks for the encoder and creates the folder to write to."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--out", type=Path, default=default, help="folder for the .ogg files")
    folder: Path = parser.parse_args().out
    if shutil.which("oggenc") is None:
        parser.error("oggenc is missing: install vorbis-tools")
    folder.mkdir(parents=True, exist_ok=True)
    return folder
