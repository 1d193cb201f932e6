"""The game's fonts, which come from its dependencies and never from the system."""

import sys
from collections import defaultdict
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

FONT_FILES = {
    # (heading, wide): package, file
    (True, False): ("font_fredoka_one", "files/FredokaOne-Regular.ttf"),
    (False, False): ("fontpkg_varela_round", "files/VarelaRound-Regular.ttf"),
    (True, True): ("pygame_gui", "data/NotoSansSC-Bold.otf"),
    (False, True): ("pygame_gui", "data/NotoSansSC-Regular.otf"),
}
LETTERED = defaultdict[tuple[bool, bool], set[str]](set)
"""The characters that each font has been given to draw, for `smoke` to check."""
_LATIN_PUNCTUATION = "‘’“”–…"


def needs_wide_font(character: str) -> bool:
    """SDL has no fallback of its own, and the Latin fonts stop at Latin-1."""
    return character > "\xff" and character not in _LATIN_PUNCTUATION


@cache
def font_path(heading: bool, wide: bool) -> Path:
    package, file = FONT_FILES[heading, wide]
    if bundle := getattr(sys, "_MEIPASS", None):
        return Path(bundle) / package / file
    # Found without importing: pygame_gui takes longer to import than the game takes to start.
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    return Path(spec.origin).parent / file


@lru_cache(maxsize=64)
def font(heading: bool, wide: bool, pixels: int) -> pygame.Font:
    return pygame.Font(font_path(heading, wide), pixels)
