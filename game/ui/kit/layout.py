"""Helpers that cut rectangles out of rectangles."""

from collections.abc import Sequence
from math import inf
from typing import TypeVar

from pygame import FRect
from pygame.typing import Point

T = TypeVar("T")


def centred(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def split(rect: FRect, count: int, gap: float) -> list[FRect]:
    """Equal columns that fill the rectangle."""
    width = (rect.width - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.height) for i in range(count)]


def stack(rect: FRect, count: int, gap: float, tallest: float = inf) -> list[FRect]:
    """Equal rows that fill the rectangle, or keep to its middle rather than grow too tall."""
    height = min(tallest, (rect.height - gap * (count - 1)) / max(1, count))
    top = rect.centery - (count * (height + gap) - gap) / 2
    return [FRect(rect.x, top + i * (height + gap), rect.width, height) for i in range(count)]


def centred_row(rect: FRect, count: int, width: float, gap: float) -> list[FRect]:
    """Columns of this width in the middle of the rectangle, narrower if they would not fit."""
    total = min(rect.width, count * width + (count - 1) * gap)
    return split(centred(rect.center, total, rect.height), count, gap) if count else []


def grid(rect: FRect, columns: int, count: int, gap: float) -> list[FRect]:
    """Squares in reading order that fill the width, in as many rows as they need."""
    side = (rect.width - gap * (columns - 1)) / columns
    places = (divmod(index, columns) for index in range(count))
    return [
        FRect(rect.x + x * (side + gap), rect.y + y * (side + gap), side, side) for y, x in places
    ]


def in_rows(items: Sequence[T], columns: int) -> list[Sequence[T]]:
    return [items[start : start + columns] for start in range(0, len(items), columns)]


class Cutter:
    """Hands out strips from the edges of a rectangle; `rest` is what remains."""

    def __init__(self, rect: FRect) -> None:
        self.rest = FRect(rect)

    def top(self, height: float, gap: float = 0) -> FRect:
        strip = FRect(self.rest.topleft, (self.rest.width, height))
        self.rest.y += height + gap
        self.rest.height -= height + gap
        return strip

    def bottom(self, height: float, gap: float = 0) -> FRect:
        strip = FRect(self.rest.x, self.rest.bottom - height, self.rest.width, height)
        self.rest.height -= height + gap
        return strip

    def left(self, width: float, gap: float = 0) -> FRect:
        strip = FRect(self.rest.topleft, (width, self.rest.height))
        self.rest.x += width + gap
        self.rest.width -= width + gap
        return strip

    def right(self, width: float, gap: float = 0) -> FRect:
        strip = FRect(self.rest.right - width, self.rest.y, width, self.rest.height)
        self.rest.width -= width + gap
        return strip
