"""Which drawings the faces of the cards call for."""

from collections.abc import Iterable, Iterator

from game.content.content import Content
from game.content.fields import Row
from game.content.liveops.card_faces import CardFaceRow
from game.ui.kit.drawings import painted
from game.ui.kit.palette import Palette

SMALL_SETTING = 360
"""The size at which a setting is rendered for the album's pages."""


def setting_pictures(face: CardFaceRow) -> list[str]:
    """From back to front. A place of the story comes in two parts."""
    if face.setting.startswith("scenes/"):
        return [f"{face.setting}/{part}_restored" for part in ("backdrop", "ground")]
    return [face.setting]


def painted_setting(face: CardFaceRow) -> list[str]:
    """With its walls in the face's own colour, if it has one."""
    names = setting_pictures(face)
    return [painted(name, Palette(wall=face.wall)) for name in names] if face.wall else names


def figure_pictures(face: CardFaceRow) -> Iterator[tuple[str, str]]:
    """Every drawing before the setting, after the field that calls for it."""
    drawings: dict[str, Iterable[str | None]] = {
        "table": [face.table],
        "subject": [face.subject],
        "onlooker": [face.onlooker],
        "beside": face.beside,
        "behind": face.behind,
        "above": face.above,
    }
    for field, names in drawings.items():
        yield from ((field, name) for name in names if name)


def card_pictures(content: Content) -> Iterator[tuple[Row, str, str]]:
    """Every drawing, with the row and the field that call for it."""
    for face in content.tables.card_faces:
        yield from ((face, "setting", name) for name in setting_pictures(face))
        yield from ((face, field, name) for field, name in figure_pictures(face))
