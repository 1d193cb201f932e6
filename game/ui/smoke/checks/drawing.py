"""Text that does not fit, and glyphs, translations and pictures that are missing."""

import re
from collections.abc import Iterator

import pygame

from game.content.locale import LANGUAGES, Locale
from game.ui.kit.fonts import LETTERED, font, font_path
from game.ui.kit.kit import Kit
from game.ui.kit.text import text_width

_NO_CHARACTER = "\uffff"
_PIXELS = 32
_TWO_WORDS = re.compile("[A-Za-z]{2} [A-Za-z]{2}")


def proofread(texts: dict[str, dict[str, str]]) -> Locale:
    """A phrase that was copied from the English counts as missing. One word may name a key."""
    english = texts[LANGUAGES[0]]
    phrases = {(key, text) for key, text in english.items() if _TWO_WORDS.search(text)}
    translations = {
        language: dict(entry for entry in texts[language].items() if entry not in phrases)
        for language in LANGUAGES[1:]
    }
    return Locale(texts | translations)


def drawing_faults(kit: Kit) -> list[str]:
    """In every frame since the last call."""
    faults = [
        *(f"this text overflows its box: {text!r}" for text in sorted(kit.canvas.overflows)),
        *(f"the text {key} is missing or untranslated" for key in sorted(kit.say.missed)),
        *(f"the picture {name} is missing" for name in sorted(kit.art.missing)),
        *_missing_glyphs(),
    ]
    for record in (kit.canvas.overflows, kit.say.missed, kit.art.missing, LETTERED):
        record.clear()
    text_width.cache_clear()  # Or a text that is drawn again would not be noted again.
    return faults


def _missing_glyphs() -> Iterator[str]:
    """A font draws all that it lacks alike, as a box or a blank."""
    for (heading, wide), characters in sorted(LETTERED.items()):
        face = font(heading, wide, _PIXELS)
        lacking = _look(face, _NO_CHARACTER)
        for character in sorted(characters - set(" \xa0")):
            if face.size(character)[0] and _look(face, character) == lacking:
                name = font_path(heading, wide).stem
                yield f"the font {name} has no glyph for {character!r} (U+{ord(character):04X})"


def _look(face: pygame.Font, character: str) -> tuple[tuple[int, int], bytes]:
    glyph = face.render(character, True, "white")
    return glyph.size, pygame.image.tobytes(glyph, "RGBA")
