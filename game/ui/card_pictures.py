"""Which drawings the faces of the cards call for."""

from collections.abc import Iterable, Iterator

from game.content.content import Content
from game.content.fields import Row
from game.content.liveops.card_faces import CardFaceRow


def setting_pictures(face: CardFaceRow) -> list[str]:
    """From back to front. A place of the story comes in two parts."""
    if face.setting.startswith("scenes/"):
        return [f"{face.setting}/{part}_restored" for part in ("backdrop", "ground")]
    return [face.setting]


def card_pictures(content: Content) -> Iterator[tuple[Row, str, str]]:
    """Every drawing, with the row and the field that call for it."""
    for face in content.tables.card_faces:
        drawings: dict[str, Iterable[str | None]] = {
            "setting": setting_pictures(face),
            "table": [face.table],
            "subject": [face.subject],
            "onlooker": [face.onlooker],
            "beside": face.beside,
            "behind": face.behind,
            "above": face.above,
        }
        for field, names in drawings.items():
            yield from ((face, field, name) for name in names if name)
