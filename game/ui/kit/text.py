"""Sets a line of mixed Latin and Chinese text, and wraps paragraphs of it."""

import re
from functools import lru_cache
from itertools import groupby
from math import cos, sin, tau

import pygame
from pygame import Surface

from game.ui.kit.fonts import LETTERED, font, needs_wide_font
from game.ui.kit.theme import Type

LINE_HEIGHT = 1.34
_BASELINE = 1.03
_OUTLINE_SHARE = 0.085
_OUTLINE_STAMPS = 16
_WIDOW_SHARE = 0.2
_FEWEST_ON_LAST_LINE = 4

_OPENING = "（“‘《「【"
_CLOSING = "，。！？、；：）”’》」】…%,.!?"
_WORD = "[!-\u2e7f]+"
# A line may break between any two of these, so punctuation rides with the word that it belongs to.
_UNBREAKABLE = re.compile(rf"[{_OPENING}]*(?:{_WORD}|\S)[{_CLOSING}]*\s*")
_CLAUSE_END = re.compile("[，。！？、；：]")
_CLAUSE = re.compile(rf"\S.*?(?:{_CLAUSE_END.pattern}[{_CLOSING}]*\s*|$)")
# Unlike a path, an id or a run of letters longer than any word, which may be cut anywhere.
_PLAIN_WORD = re.compile(r"\W*[^\W\d_]{1,24}(?:['’-][^\W\d_]+)*\W*")


def _runs(text: str) -> list[tuple[bool, str]]:
    """Double quotes are as wide as a character in Chinese, and narrow in English."""
    chinese = any(map(needs_wide_font, text))
    runs = groupby(text.replace("\0", ""), lambda c: needs_wide_font(c) or (chinese and c in "“”"))
    return [(wide, "".join(characters)) for wide, characters in runs]


@lru_cache(maxsize=4096)
def text_width(text: str, heading: bool, pixels: int) -> int:
    """Whatever is drawn has been measured here."""
    runs = _runs(text)
    for wide, run in runs:
        LETTERED[heading, wide].update(run)
    return sum(font(heading, wide, pixels).size(run)[0] for wide, run in runs)


def set_line(text: str, style: Type, pixels: int) -> Surface:
    line = _plain_line(text, style.heading, pixels, style.colour)
    if style.outline is None:
        return line
    reach = max(1.3, pixels * _OUTLINE_SHARE)
    drop, pad = round(reach / 2), round(reach * 1.5) + 1
    stamp = _plain_line(text, style.heading, pixels, style.outline)
    outlined = Surface((line.width + 2 * pad, line.height + 2 * pad), pygame.SRCALPHA)
    for step in range(_OUTLINE_STAMPS):
        angle = tau * step / _OUTLINE_STAMPS
        x, y = pad + round(reach * cos(angle)), pad + round(reach * sin(angle))
        outlined.fblits([(stamp, (x, y)), (stamp, (x, y + drop))])
    outlined.blit(line, (pad, pad))
    return outlined


def _plain_line(text: str, heading: bool, pixels: int, colour: str) -> Surface:
    size = text_width(text, heading, pixels), round(pixels * LINE_HEIGHT)
    line, x = Surface(size, pygame.SRCALPHA), 0
    for wide, run in _runs(text):
        face = font(heading, wide, pixels)
        if width := face.size(run)[0]:
            y = round(pixels * _BASELINE) - face.get_ascent()
            line.blit(face.render(run, True, colour), (x, y))
            x += width
    return line


@lru_cache(maxsize=256)
def fits(text: str, heading: bool, pixels: int, width: int, height: int) -> bool:
    """As a paragraph, with no word cut in two."""
    words = (word.rstrip() for word in _UNBREAKABLE.findall(text) if _PLAIN_WORD.fullmatch(word))
    is_low_enough = len(wrap(text, heading, pixels, width)) * pixels * LINE_HEIGHT <= height
    return is_low_enough and all(text_width(word, heading, pixels) <= width for word in words)


@lru_cache(maxsize=256)
def wrap(text: str, heading: bool, pixels: int, width: int) -> tuple[str, ...]:
    """Chinese breaks between clauses where that costs no line, as no space marks its words."""
    lines = _fill(text, heading, pixels, width, _UNBREAKABLE)
    if len(lines) == 1:
        return lines
    if _CLAUSE_END.search(text):
        by_clause = _fill(text, heading, pixels, width, _CLAUSE)
        if len(by_clause) == len(lines) and len(by_clause[-1]) >= _FEWEST_ON_LAST_LINE:
            return by_clause
    # Narrower lines may keep a word from standing alone on the last.
    if text_width(lines[-1], heading, pixels) < width * _WIDOW_SHARE:
        evener = _fill(text, heading, pixels, round(width * (1 - _WIDOW_SHARE)), _UNBREAKABLE)
        if len(evener) == len(lines):
            return evener
    return lines


def _fill(
    text: str, heading: bool, pixels: int, width: int, unit: re.Pattern[str]
) -> tuple[str, ...]:
    def is_narrow(part: str) -> bool:
        return text_width(part.rstrip(), heading, pixels) <= width

    lines = []
    for paragraph in text.split("\n"):
        parts = unit.findall(paragraph)
        for split in (_UNBREAKABLE.findall, list):
            parts = [bit for part in parts for bit in ([part] if is_narrow(part) else split(part))]
        line = ""
        for part in parts:
            if line and not is_narrow(line + part):
                lines.append(line.rstrip())
                line = ""
            line += part
        lines.append(line.rstrip())
    return tuple(lines)
