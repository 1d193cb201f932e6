"""Synthesises the background music, a music-box waltz that loops, and encodes it with oggenc.

Run it as `python -m tools.make_music`. It keeps to the notes of C major, so that the sound effects
agree with it.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tools.synth import (
    ASSETS,
    CELESTA,
    RATE,
    Partials,
    Wave,
    drone,
    encode,
    faded,
    gain,
    in_room,
    mix,
    output_folder,
    strike,
)

Part = Iterator[tuple[float, Wave]]  # Notes, each with its start in seconds.

MUSIC = ASSETS / "music"
BEAT = 0.6
BAR = 3 * BEAT
LOUDNESS_DB = -36.0  # RMS over the loop. Its loudest moment is no louder than the quietest effect.
ECHO_SHARE = 0.35
ECHO_SECONDS = 2.2
QUALITY = 3
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

MUSIC_BOX: Partials = ((1, 1, 1), (1.002, 0.12, 1), (2, 0.14, 0.5), (6.27, 0.05, 0.08))
BASS: Partials = ((1, 1, 1), (2, 0.4, 0.7), (3, 0.12, 0.4))

# For each chord: its bass note, then three notes that move little from one chord to the next.
CHORDS = {
    "C": "C3 G3 C4 E4",
    "C/E": "E2 G3 C4 E4",
    "C/G": "G2 G3 C4 E4",
    "Dm7": "D3 A3 C4 F4",
    "Em": "E2 G3 B3 E4",
    "F": "F2 A3 C4 F4",
    "G": "G2 G3 B3 D4",
    "G7": "G2 G3 B3 F4",
    "Gsus": "G2 G3 C4 D4",
    "Am": "A2 A3 C4 E4",
}


class Phrase(NamedTuple):
    """Four bars. A note lasts one beat, or the number of beats after its colon."""

    chords: str
    tune: str
    strength: float


class Bar(NamedTuple):
    bass: int
    chord: tuple[int, ...]
    tune: str
    strength: float


# A skips upwards, stops on a question, then starts again and answers it.
PART_A = (
    Phrase("C C/E F C", "G4 E5:1.5 D5:0.5 | C5 G5:2 | A5 C6:1.5 A5:0.5 | G5:2 E5", 0.9),
    Phrase("Dm7 Am F G", "A4 F5:1.5 E5:0.5 | C5 E5:2 | A4 C5:1.5 A4:0.5 | B4 D5:2", 0.85),
    Phrase("C C/E F Am", "G4 E5:1.5 D5:0.5 | C5 G5:2 | A5 C6:1.5 D6:0.5 | E6:2 C6", 0.95),
    Phrase("Dm7 C/G G7 C", "D6 A5:1.5 F5:0.5 | G5 E5 C5 | F5 D5:1.5 B4:0.5 | C5:3", 0.9),
)
# B turns to A minor and drifts down like snow.
PART_B = (
    Phrase("Am Em F C", "C6:2 B5:0.5 A5:0.5 | B5 G5 E5 | A5:2 G5:0.5 F5:0.5 | G5 E5 C5", 0.9),
    Phrase("Dm7 Am F G", "F5:0.5 E5:0.5 F5 A5 | C6:2 E5 | A5:0.5 G5:0.5 A5 C6 | B5:2 G5", 0.95),
    Phrase("Am Em F C", "C6:2 B5:0.5 A5:0.5 | B5 G5 B5 | A5 C6 D6 | E6:2 G5", 1.0),
    Phrase("Dm7 F Gsus G", "F5 D6:1.5 C6:0.5 | A5:2 F5 | D5 G5 C5 | B4:2 D5", 0.9),
)
# A lull rests the ear, and ends on the dominant to lead back to A.
LULL = (
    Phrase("C F Dm7 C", "E5:3 | A5:3 | F5:2 D5 | E5:3", 0.75),
    Phrase("Am F Gsus G", "C5:2 E5 | A4:2 C5 | D5:3 | B4:3", 0.7),
)


def pitch_of(name: str) -> int:
    """Semitones above middle C, which is C4."""
    return SEMITONES[name[0]] + 12 * (int(name[1:]) - 4)


def bars_of(phrase: Phrase) -> Iterator[Bar]:
    for name, tune in zip(phrase.chords.split(), phrase.tune.split("|"), strict=True):
        bass, *chord = map(pitch_of, CHORDS[name].split())
        yield Bar(bass, tuple(chord), tune, phrase.strength)


def notes_of(tune: str) -> Iterator[tuple[float, int, float]]:
    """The starting beat, pitch and length in beats of each note in one bar."""
    beat = 0.0
    for note in tune.split():
        name, _, length = note.partition(":")
        beats = float(length or 1)
        yield beat, pitch_of(name), beats
        beat += beats
    if beat != 3:
        raise ValueError(f"the bar {tune!r} has {beat:g} beats, not 3")


def melody(bars: list[Bar]) -> Part:
    """Short notes are lighter and die sooner, so that passing notes do not blur the chord."""
    for index, bar in enumerate(bars):
        for beat, pitch, beats in notes_of(bar.tune):
            touch = 1.0 if beat == 0 else 0.9 if beats >= 1 else 0.7
            note = strike(MUSIC_BOX, pitch, 1.2 + 1.1 * beats)
            yield index * BAR + beat * BEAT, bar.strength * touch * note


def bass_line(bars: list[Bar]) -> Part:
    for index, bar in enumerate(bars):
        note = faded(strike(BASS, bar.bass, 3.0), attack=0.025)
        yield index * BAR, 0.55 * bar.strength * note


def lilt(bars: list[Bar]) -> Part:
    """The waltz's second and third beats: the top of the chord, lightly strummed."""
    for index, bar in enumerate(bars):
        for beat, touch in ((1, 0.2), (2, 0.15)):
            for order, pitch in enumerate(bar.chord[1:]):
                note = faded(strike(CELESTA, pitch, 1.2), attack=0.01)
                yield index * BAR + beat * BEAT + order * 0.015, touch * bar.strength * note


def pads(bars: list[Bar]) -> Part:
    """Each of the chord's three voices holds its note for as long as the harmony allows."""
    for voice in range(3):
        start = 0.0
        for pitch, held in groupby(bar.chord[voice] for bar in bars):
            seconds = len(list(held)) * BAR
            yield start, 0.06 * faded(drone((pitch,), seconds + 0.45), attack=0.5, release=0.7)
            start += seconds


def looped(wave: Wave, seconds: float) -> Wave:
    """Wraps whatever rings on past the end round to the start."""
    size = round(seconds * RATE)
    return mix(*((0, wave[first : first + size]) for first in range(0, len(wave), size)))


def waltz() -> Wave:
    bars = [bar for phrase in (*PART_A, *PART_B, *LULL) for bar in bars_of(phrase)]
    dry = mix(*melody(bars), *bass_line(bars), *lilt(bars), *pads(bars))
    loop = looped(in_room(dry, ECHO_SHARE, ECHO_SECONDS), len(bars) * BAR)
    return loop * gain(LOUDNESS_DB) / float(np.sqrt(np.mean(loop**2)))


def main() -> None:
    folder = output_folder(__doc__, MUSIC)
    encode(waltz(), folder / "valley.ogg", QUALITY)


if __name__ == "__main__":
    main()
