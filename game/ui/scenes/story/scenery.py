"""Where each object of a chapter stands in the scene, and in which colours."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.content.content import Content
from game.content.scenery import Mount
from game.content.story import BuildPointRow
from game.core.story.state import Entry
from game.ui.kit.art import Art
from game.ui.kit.drawings import painted
from game.ui.kit.palette import Palette
from game.ui.pictures import object_picture

# The places are drawn to this perspective, and the props as they look standing at the front line.
_EYE_LEVEL, _FRONT_LINE = 330, 900
_LEAST_SCALE = 0.1

_BEHIND_WHAT_STANDS = (Mount.SKY, Mount.WALL, Mount.HANGING, Mount.FLAT)
_OFF_THE_GROUND = (Mount.SKY, Mount.WALL, Mount.HANGING)


class SceneObject(NamedTuple):
    point: BuildPointRow
    pictures: tuple[str, str]
    """Ruined, then restored."""
    depth: tuple[int, int]
    origin: Vector2
    scale: float = 1
    marker: Vector2 | None = None
    hangs: bool = False

    def box(self, art: Art, restored: bool) -> FRect:
        x, y, width, height = (self.scale * value for value in art.box(self.pictures[restored]))
        return FRect(x, y, width, height).move(self.origin)

    def spot(self, art: Art) -> Vector2:
        """Above the middle of a prop, as something may stand in front of its foot."""
        if self.marker is not None:
            return self.marker
        box = self.box(art, False)
        return Vector2(box.centerx, box.top + box.height * (0.7 if self.hangs else 0.45))


def scene_objects(content: Content, entry: Entry) -> list[SceneObject]:
    """From back to front."""
    points = content.story.chapter_points[entry.chapter]
    return sorted((scene_object(content, entry, p) for p in points), key=lambda one: one.depth)


def scene_object(content: Content, entry: Entry, point: BuildPointRow) -> SceneObject:
    story, chapter = content.story, content.story.chapters[entry.chapter]
    row = story.palettes.get(entry.palette or "") or story.palettes.get(chapter.palette or "")
    palette = Palette(row.wall, row.main, row.accent) if row else Palette()
    slot = story.slots.get((chapter.layout or "", point.slot or ""))
    if slot and slot.swap_colours:
        palette = palette._replace(main=palette.accent, accent=palette.main)
    ruined, restored = (
        painted(object_picture(content, point, restored=state), palette) for state in (False, True)
    )
    if slot is None:
        part = story.parts[chapter.scene, point.object]
        marker = Vector2(part.marker_x, part.marker_y)
        return SceneObject(point, (ruined, restored), (0, part.layer), Vector2(), marker=marker)
    nearness = (slot.y - _EYE_LEVEL) / (_FRONT_LINE - _EYE_LEVEL)
    scale = (1 if slot.mount in _OFF_THE_GROUND else nearness) * slot.size_percent / 100
    tier = 1 + (*_BEHIND_WHAT_STANDS, slot.mount).index(slot.mount)
    return SceneObject(
        point,
        (ruined, restored),
        (tier, slot.y),
        Vector2(slot.x, slot.y),
        max(_LEAST_SCALE, scale),
        hangs=slot.mount is Mount.HANGING,
    )


def emblem(content: Content, entry: Entry) -> SceneObject:
    wanted = content.story.chapters[entry.chapter].emblem
    points = content.story.chapter_points[entry.chapter]
    return scene_object(content, entry, next(p for p in points if p.object == wanted))
