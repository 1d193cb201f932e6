"""Every build point has a place of its own in its chapter's picture."""

from game.content.checks.report import Report
from game.content.content import Content
from game.content.story import BuildPointRow, ChapterRow


def check_scenery(content: Content, report: Report) -> None:
    tables, story = content.tables, content.story
    scenes, layouts = {row.scene for row in tables.parts}, {row.layout for row in tables.slots}
    for candidate in tables.candidates:
        report.require_field(candidate, "palette", story.palettes, "palette")
    for chapter in tables.chapters:
        points, problems = story.chapter_points[chapter.id], len(report.problems)
        report.require_field(chapter, "scene", scenes, "scene")
        report.require_field(chapter, "layout", layouts, "layout")
        if len(report.problems) == problems:
            _check_places(content, report, chapter, points)
        report.require_field(chapter, "palette", story.palettes, "palette")
        if points:
            objects = [point.object for point in points]
            report.require_field(chapter, "emblem", objects, "build point with the object")


def _check_places(
    content: Content, report: Report, chapter: ChapterRow, points: list[BuildPointRow]
) -> None:
    story, taken = content.story, dict[tuple[str, str], str]()
    for point in points:
        place = ("slot", point.slot) if point.slot else ("object", point.object)
        if taken.setdefault(place, point.id) != point.id:
            report.add(point, place[0], f"is the same as that of {taken[place]}")
        if point.slot is None:
            if (chapter.scene, point.object) not in story.parts:
                report.add(point, "object", f"is no part of {chapter.scene}; a prop needs a slot")
            continue
        prop = story.props.get(point.object)
        slot = story.slots.get((chapter.layout or "", point.slot))
        if prop is None:
            report.require_field(point, "object", story.props, "prop")
        elif slot is None:
            report.add(point, "slot", f"the layout of its chapter has no slot {point.slot}")
        elif prop.mount is not slot.mount:
            report.add(point, "slot", f"is for a {slot.mount} prop, and {prop.id} is {prop.mount}")
