"""Who the rivals appear to be."""

from typing import NamedTuple

from game.base.chance import Chance, Odds
from game.content.content import Content
from game.content.liveops.contests import NamePart
from game.content.player import LookKind


class Face(NamedTuple):
    name: tuple[str, str]
    """The ids of its two words."""
    avatar: str
    frame: str


def draw_faces(content: Content, chance: Chance, count: int) -> list[Face]:
    """No name comes twice, and no avatar until all have been used."""
    words, looks = content.tables.rival_words, content.tables.looks
    first, second = ([row.id for row in words if row.part is part] for part in NamePart)
    avatars, frames = (
        {row.id: max(1, row.weight) for row in looks if row.kind is kind and row.builds == 0}
        for kind in (LookKind.AVATAR, LookKind.FRAME)
    )
    names: list[tuple[str, str]] = []
    unused: list[str] = []
    faces = []
    for _ in range(count):
        names = names or [(one, other) for one in first for other in second]
        unused = unused or chance.distinct("avatars", avatars, len(avatars))
        name = names.pop(chance.below("names", len(names)))
        faces.append(Face(name, unused.pop(0), chance.weighted("frames", Odds(frames))))
    return faces
