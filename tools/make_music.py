"""Arranges the scores as loops of background music, and encodes them with oggenc.

Run it as `python -m tools.make_music`.
"""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from tools.notation import Bar, Note, bars_of
from tools.scores import BLIZZARD, HEARTH, STORY, VALLEY
from tools.synth import (
    ASSETS,
    CELESTA,
    RATE,
    Partials,
    Wave,
    clock,
    drone,
    encode,
    faded,
    flute,
    gain,
    in_room,
    mix,
    noise,
    output_folder,
    pluck,
    strike,
)

Part = Iterator[tuple[float, Wave]]  # Notes, each with its start in seconds.

MUSIC = ASSETS / "music"
LOUDNESS_DB = -36.0  # RMS over the loop, low enough to stay under the effects.
QUALITY = 3

MUSIC_BOX: Partials = ((1, 1, 1), (1.002, 0.12, 1), (2, 0.14, 0.5), (6.27, 0.05, 0.08))
FELT_PIANO: Partials = ((1, 1, 1), (1.001, 0.25, 1), (2, 0.22, 0.6), (3.01, 0.06, 0.35))
BASS: Partials = ((1, 1, 1), (2, 0.4, 0.7), (3, 0.12, 0.4))


def sections(bars: list[Bar], *numbers: int) -> list[Bar]:
    return [bar for bar in bars if bar.section in numbers]


def touches(bars: list[Bar]) -> Iterator[tuple[Bar, Note, float]]:
    """Each note of the tune with its force. Short ones are lighter, so as not to blur the chord."""
    for bar in bars:
        for note in bar.tune:
            touch = 1.0 if note.beat == 0 else 0.9 if note.beats >= 1 else 0.7
            yield bar, note, bar.strength * touch


def struck_tune(bars: list[Bar], voice: Partials, ring: float) -> Part:
    """A note rings on for this many seconds more with each beat of its length."""
    for bar, note, touch in touches(bars):
        yield bar.at(note.beat), touch * strike(voice, note.pitch, 1.2 + ring * note.beats)


def plucked_tune(bars: list[Bar], level: float, shift: int = 0) -> Part:
    for bar, note, touch in touches(bars):
        string = pluck(note.pitch + shift, 0.9 + 0.35 * note.beats, brightness=0.75)
        yield bar.at(note.beat), level * touch * string


def flute_tune(bars: list[Bar], level: float) -> Part:
    """Notes overlap a little, which joins them but still lets a repeated one speak."""
    for bar, note, touch in touches(bars):
        seconds = note.beats * bar.beat_seconds + 0.02
        yield bar.at(note.beat), level * touch * flute(note.pitch, seconds)


def bass_line(bars: list[Bar], level: float, seconds: float) -> Part:
    for bar in bars:
        note = faded(strike(BASS, bar.bass, seconds), attack=0.025)
        yield bar.start, level * bar.strength * note


def lilt(bars: list[Bar]) -> Part:
    """The waltz's second and third beats: the top of the chord, lightly strummed."""
    for bar in bars:
        for beat, touch in ((1, 0.2), (2, 0.15)):
            for order, pitch in enumerate(bar.chord[1:]):
                note = faded(strike(CELESTA, pitch, 1.2), attack=0.01)
                yield bar.at(beat) + order * 0.015, touch * bar.strength * note


def picking(bars: list[Bar]) -> Part:
    """A guitar climbs the chord and comes back, leaning on the second pulse of the 6/8."""
    for bar in bars:
        low, middle, high = bar.chord
        pattern = ((bar.bass, 0.3), (low, 0.2), (middle, 0.2), (high, 0.3), (middle, 0.18))
        for beat, (pitch, touch) in enumerate((*pattern, (low, 0.18))):
            yield bar.at(beat), touch * bar.strength * pluck(pitch, 1.3, brightness=0.7)


def changes(bars: list[Bar]) -> list[Bar]:
    """The bars in which a new chord begins."""
    return [next(held) for _, held in groupby(bars, lambda bar: (bar.bass, bar.chord))]


def harp(bars: list[Bar]) -> Part:
    """Unfolds the chord in the gaps that the tune leaves after the downbeat."""
    for bar in bars:
        for beat, pitch in ((0.5, bar.chord[0]), (1, bar.chord[2])):
            yield bar.at(beat), 0.26 * bar.strength * pluck(pitch, 3.0, brightness=0.4)


def pads(bars: list[Bar], level: float) -> Part:
    """Each of the chord's three voices holds its note for as long as the harmony allows."""
    for voice in range(3):
        start = bars[0].start
        for pitch, held in groupby(bar.chord[voice] for bar in bars):
            seconds = len(list(held)) * bars[0].seconds
            yield start, level * faded(drone((pitch,), seconds + 0.45), attack=0.5, release=0.7)
            start += seconds


def pizzicato(bars: list[Bar]) -> Part:
    """Short plucks. The pulse falls three, three and two, so that it seems to hurry."""
    for bar in bars:
        pulse = ((0, bar.bass, 0.9), (1.5, bar.chord[0], 0.55), (3, bar.chord[2], 0.5))
        for beat, pitch, touch in pulse:
            yield bar.at(beat), touch * bar.strength * pluck(pitch, 0.5, brightness=0.8)
    for bar, note, touch in touches(bars):
        yield bar.at(note.beat), 0.7 * touch * pluck(note.pitch, 0.4, brightness=0.7)


def wind(seconds: float, level: float) -> Wave:
    """Loops without a seam: the noise is periodic, and the gusts come in whole cycles."""
    turn = 2 * np.pi * clock(seconds) / seconds
    swell = np.sin(3 * turn - 1.5) + 0.7 * np.sin(5 * turn - 0.6) + 0.3 * np.sin(13 * turn)
    gust = (swell - swell.min()) / np.ptp(swell)
    # Higher bands need a stronger gust, so the wind rises in pitch as it blows harder.
    roar = 0.5 * noise(220, seconds) * (0.5 + 0.5 * gust) + noise(600, seconds) * (0.15 + gust**2)
    hiss = 0.4 * noise(1800, seconds, octaves=0.8) * gust**3
    howls = [
        (0, noise(centre, seconds, octaves=0.03) * np.exp(-(((gust - force) / 0.16) ** 2)))
        for centre, force in ((440, 0.45), (523, 0.62), (659, 0.8), (880, 0.97))
    ]
    return level * mix((0, roar), (0, hiss), (0, 0.35 * mix(*howls)))


def looped(wave: Wave, seconds: float) -> Wave:
    """Wraps whatever rings on past the end round to the start."""
    size = round(seconds * RATE)
    return mix(*((0, wave[first : first + size]) for first in range(0, len(wave), size)))


def mastered(dry: Wave, bars: list[Bar], echo_share: float, echo_seconds: float) -> Wave:
    loop = looped(in_room(dry, echo_share, echo_seconds), len(bars) * bars[0].seconds)
    return loop * gain(LOUDNESS_DB) / float(np.sqrt(np.mean(loop**2)))


def valley() -> Wave:
    bars = bars_of(VALLEY)
    tune = struck_tune(bars, MUSIC_BOX, ring=1.1)
    dry = mix(*tune, *bass_line(bars, 0.55, 3.0), *lilt(bars), *pads(bars, 0.06))
    return mastered(dry, bars, echo_share=0.35, echo_seconds=2.2)


def hearth() -> Wave:
    """The tune passes from strings to flute and ends with both, so that its repeats differ."""
    bars = bars_of(HEARTH)
    dry = mix(
        *plucked_tune(sections(bars, 0), 0.68),
        *flute_tune(sections(bars, 1, 2), 0.36),
        *flute_tune(sections(bars, 3), 0.32),
        *plucked_tune(sections(bars, 3), 0.35, shift=-12),
        *picking(bars),
        *bass_line(bars, 0.4, 2.4),
        *pads(sections(bars, 2), 0.04),
    )
    return mastered(dry, bars, echo_share=0.28, echo_seconds=1.5)


def story() -> Wave:
    """A soft piano, which gives way to a lone flute for the minor middle."""
    bars = bars_of(STORY)
    dry = mix(
        *struck_tune(sections(bars, 0, 1, 3), FELT_PIANO, ring=1.8),
        *flute_tune(sections(bars, 2), 0.48),
        *harp(changes(bars)),
        *bass_line(changes(bars), 0.5, 4.5),
        *pads(bars, 0.09),
    )
    return mastered(dry, bars, echo_share=0.45, echo_seconds=2.8)


def blizzard() -> Wave:
    bars = bars_of(BLIZZARD)
    dry = mix(*pizzicato(bars), (0, wind(len(bars) * bars[0].seconds, 0.75)))
    return mastered(dry, bars, echo_share=0.25, echo_seconds=1.4)


def main() -> None:
    folder = output_folder(__doc__, MUSIC)
    tracks = {"valley": valley, "hearth": hearth, "story": story, "blizzard": blizzard}
    for name, track in tracks.items():
        encode(track(), folder / f"{name}.ogg", QUALITY)


if __name__ == "__main__":
    main()
