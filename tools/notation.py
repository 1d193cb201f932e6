"""How a score is written down, and how it is read into timed bars and notes."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
REST = "-"


class Phrase(NamedTuple):
    """Four bars. A note or a rest lasts one beat, or the number of beats after its colon."""

    chords: str
    tune: str
    strength: float


Section = tuple[Phrase, ...]


class Score(NamedTuple):
    beat_seconds: float
    beats_per_bar: int
    voicings: Mapping[str, str]  # For each chord: its bass note, then three upper voices.
    sections: tuple[Section, ...]


class Note(NamedTuple):
    beat: float  # From the start of its bar.
    pitch: int
    beats: float


class Bar(NamedTuple):
    start: float
    seconds: float
    beat_seconds: float
    section: int
    bass: int
    chord: tuple[int, ...]
    tune: tuple[Note, ...]
    strength: float

    def at(self, beat: float) -> float:
        """Seconds from the start of the piece."""
        return self.start + beat * self.beat_seconds


def pitch_of(name: str) -> int:
    """Semitones above middle C, which is C4."""
    return SEMITONES[name[0]] + 12 * (int(name[1:]) - 4)


def notes_of(tune: str, beats_per_bar: int) -> Iterator[Note]:
    beat = 0.0
    for note in tune.split():
        name, _, length = note.partition(":")
        beats = float(length or 1)
        if name != REST:
            yield Note(beat, pitch_of(name), beats)
        beat += beats
    if beat != beats_per_bar:
        raise ValueError(f"the bar {tune!r} has {beat:g} beats, not {beats_per_bar}")


def bars_of(score: Score) -> list[Bar]:
    seconds = score.beats_per_bar * score.beat_seconds
    bars: list[Bar] = []
    for section, phrases in enumerate(score.sections):
        for phrase in phrases:
            for name, tune in zip(phrase.chords.split(), phrase.tune.split("|"), strict=True):
                bass, *chord = map(pitch_of, score.voicings[name].split())
                bar = Bar(
                    start=len(bars) * seconds,
                    seconds=seconds,
                    beat_seconds=score.beat_seconds,
                    section=section,
                    bass=bass,
                    chord=tuple(chord),
                    tune=tuple(notes_of(tune, score.beats_per_bar)),
                    strength=phrase.strength,
                )
                bars.append(bar)
    return bars
