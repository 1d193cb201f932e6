"""Masters the game's sound effects and encodes them with oggenc.

Run it as `python -m tools.make_sounds`. Pitches are semitones above middle C, and all the tunes
are in C major, so that sounds which overlap agree.
"""

import numpy as np

from tools.sounds_board import board_recipes, bonus_recipes
from tools.sounds_daily import daily_recipes
from tools.sounds_events import event_recipes
from tools.sounds_games import game_recipes
from tools.sounds_story import story_recipes
from tools.synth import ASSETS, RATE, Wave, encode, faded, gain, in_room, output_folder

SOUNDS = ASSETS / "sounds"
PEAK_DB = -4.0  # Leaves a decibel for the encoder's overshoot.
TAIL_DB = -54.0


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
    recipes = board_recipes() | bonus_recipes() | story_recipes()
    recipes |= event_recipes() | game_recipes() | daily_recipes()
    for name, (wave, echo, loudness) in recipes.items():
        encode(mastered(in_room(wave, echo), loudness), folder / f"{name}.ogg")


if __name__ == "__main__":
    main()
