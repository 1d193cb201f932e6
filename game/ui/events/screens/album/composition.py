"""Where each drawing of a card's face goes. Lengths are shares of the picture's height."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.liveops.card_faces import CardFaceRow
from game.content.liveops.cards import CardRow

HALO = "cards/halo"

_RAYS = "icons/rays"
_SPARKLE = "icons/sparkle"
_PLAINEST_THAT_SPARKLES = 3
_GLINTS = ((0.12, 0.5), (0.88, 0.44), (0.5, 0.17), (0.7, 0.36), (0.3, 0.34), (0.92, 0.7))


class Spot(NamedTuple):
    """A box that a drawing is fitted into."""

    across: float
    """Its middle, as a share of the picture's width."""
    foot: float
    width: float
    height: float
    hangs: bool = False
    """The drawing keeps to its top, and not to its foot."""


class Figure(NamedTuple):
    drawing: str
    spot: Spot
    distant: bool = False
    """It shares the light of the setting."""
    outlined: bool = False
    """With a light line, which lifts it off a busy setting."""


_TABLE = Spot(0.5, 1.005, 1.02, 0.34)
_ABOVE = (Spot(0.19, 0.3, 0.32, 0.29, hangs=True), Spot(0.82, 0.29, 0.28, 0.25, hangs=True))
_BEHIND = (Spot(0.86, 0.76, 0.42, 0.48), Spot(0.13, 0.76, 0.4, 0.46))
_BESIDE = (Spot(0.82, 0.985, 0.3, 0.31), Spot(0.17, 0.985, 0.28, 0.29))
_BESIDE_ON_A_TABLE = (Spot(0.8, 0.96, 0.28, 0.29), Spot(0.19, 0.96, 0.27, 0.28))


def figures_of(face: CardFaceRow, card: CardRow) -> list[Figure]:
    """From back to front."""
    figures = [*_radiance(card), *_background(face), *_glints(card), *_foreground(face)]
    return figures if face.card % 2 else [_mirrored(figure) for figure in figures]


def cover_of(face: CardFaceRow) -> list[Figure]:
    """The subject alone, as nothing else would read at the size of a set's cover."""
    foot = 1.005 if _is_portrait(face.subject) else 0.95
    return [Figure(face.subject, Spot(0.5, foot, 0.8, 0.82), outlined=True)]


def _is_portrait(drawing: str) -> bool:
    """Its shoulders are cut off, so it must rise from the picture's edge or from a table."""
    return drawing.startswith("cast/")


def _background(face: CardFaceRow) -> Iterator[Figure]:
    for drawing, spot in zip(face.behind, _BEHIND, strict=False):
        yield Figure(drawing, spot, distant=True)
    # An onlooker behind a table has their head where the first of these would hang.
    overhead = _ABOVE[::-1] if face.table and face.onlooker else _ABOVE
    yield from map(Figure, face.above, overhead)


def _radiance(card: CardRow) -> Iterator[Figure]:
    yield Figure(HALO, Spot(0.5, 1.05, 0.95, 0.95))
    if card.gold:
        yield Figure(_RAYS, Spot(0.5, 1.2, 1.35, 1.35))


def _foreground(face: CardFaceRow) -> Iterator[Figure]:
    subject = Figure(face.subject, _subject_spot(face), outlined=True)
    if face.table:
        if face.onlooker:
            yield Figure(face.onlooker, Spot(0.27, 0.71, 0.52, 0.52))
        table = Figure(face.table, _TABLE)
        yield from (subject, table) if _is_portrait(face.subject) else (table, subject)
    else:
        yield subject
        if face.onlooker:
            yield Figure(face.onlooker, Spot(0.21, 1.005, 0.46, 0.46))
    spots = _BESIDE_ON_A_TABLE if face.table else _BESIDE
    clear_of_onlooker = spots[1:] if face.table else spots[:1]
    yield from map(Figure, face.beside, clear_of_onlooker if face.onlooker else spots)


def _subject_spot(face: CardFaceRow) -> Spot:
    if _is_portrait(face.subject):
        return Spot(0.5, 0.72, 0.62, 0.62) if face.table else Spot(0.5, 1.005, 0.76, 0.76)
    if face.onlooker:
        return Spot(0.65, 0.95, 0.55, 0.56) if face.table else Spot(0.58, 0.88, 0.66, 0.72)
    across = 0.44 if len(face.beside) == 1 else 0.5
    return Spot(across, 0.9, 0.6, 0.62) if face.table else Spot(across, 0.91, 0.66, 0.72)


def _glints(card: CardRow) -> Iterator[Figure]:
    count = 2 * max(0, card.stars + 1 - _PLAINEST_THAT_SPARKLES)
    for number, (across, foot) in enumerate(_GLINTS[:count]):
        side = 0.09 if number % 2 else 0.12
        yield Figure(_SPARKLE, Spot(across, foot, side, side))


def _mirrored(figure: Figure) -> Figure:
    return figure._replace(spot=figure.spot._replace(across=1 - figure.spot.across))
