"""The cards of a season, each with its face and its name."""

from typing import NamedTuple

from game.content.liveops.card_faces import CardFaceRow
from game.content.liveops.cards import CardRow
from game.liveops.mechanics.cards.album import Album

_BLANK = {"setting": "cards/settings/nook", "subject": "icons/cards"}


class Card(NamedTuple):
    row: CardRow
    face: CardFaceRow

    @property
    def title(self) -> str:
        return f"card.{self.face.theme}.{self.row.key}"

    @property
    def set_title(self) -> str:
        return f"card.{self.face.theme}.{self.row.set}"


class Deck:
    def __init__(self, album: Album) -> None:
        theme, rows = album.run.edition.theme, album.world.content.tables.card_faces
        faces = {face.key: face for face in rows if face.theme == theme}
        self.cards = {
            row.key: Card(row, faces.get(row.key) or _blank_face(theme, row)) for row in album.cards
        }
        self.sets = {
            number: [self.cards[row.key] for row in members]
            for number, members in album.cards_by_set.items()
        }


def _blank_face(theme: str, row: CardRow) -> CardFaceRow:
    """A saved season may outlive its rows in the tables."""
    return CardFaceRow.model_validate({"theme": theme, "set": row.set, "card": row.card} | _BLANK)


def count_owned(album: Album, number: int) -> int:
    return sum(map(album.owns, album.cards_by_set[number]))
