"""The shape of the story, against the reference's figures."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from game.content.dialogue import Cue
from game.content.loader import load_locale
from tests.support import DATA, content

STORY = content().story
PLAYED = [row for row in content().tables.chapters if row.enabled]


@cache
def depth(point):
    return 1 + max(map(depth, STORY.points[point].requires), default=0)


def test_71_chapters_of_16_points_but_the_65th_and_two_more_switched_off():
    assert [len(STORY.chapter_points[row.id]) for row in PLAYED] == [16] * 64 + [11] + [16] * 6
    assert [row.id for row in STORY.chapters.values() if not row.enabled] == ["1007", "1013"]
    assert [PLAYED[n - 1].id for n in (1, 3, 11, 64, 65, 71)] == [
        "1001",
        "1056",
        "1002",
        "1079",
        "2001",
        "1089",
    ]


def test_the_graphs_vary_as_the_references_do():
    chapters = STORY.chapter_points.values()
    entries = Counter(min(6, sum(not point.requires for point in points)) for points in chapters)
    assert entries == {1: 37, 2: 17, 3: 12, 4: 4, 6: 3}
    depths = Counter(max(depth(point.id) for point in points) for points in chapters)
    assert (min(depths), max(depths)) == (2, 12)
    assert {length for length, _ in depths.most_common(3)} == {5, 7, 10}
    assert depth(STORY.chapter_points["2001"][-1].id) == 11


def test_three_scenes_of_their_own_and_the_rest_composed_with_no_neighbours_alike():
    scenes = Counter(row.scene for row in STORY.chapters.values())
    assert [scenes[row.scene] for row in PLAYED[:3]] == [1, 1, 1]
    assert len(scenes) - 3 >= 10
    assert len({point.object for point in STORY.points.values() if point.slot}) >= 39
    for chapters in (PLAYED, STORY.chapters.values()):
        assert [b.id for a, b in pairwise(chapters) if a.scene == b.scene] == []
    assert len({(row.scene, row.emblem) for row in STORY.chapters.values()}) == 73


def test_every_chapter_opens_and_closes_and_the_first_ten_have_more():
    assert all(STORY.cued(cue, id) for id in STORY.chapters for cue in (Cue.OPENING, Cue.CLOSING))
    first = STORY.chapter_points["1001"]
    assert all(STORY.cued(cue, "1001", p.id) for p in first for cue in (Cue.BEFORE, Cue.AFTER))
    assert all(len(STORY.chapter_dialogues[row.id]) > 2 for row in PLAYED[:10])


def test_at_least_eight_of_the_cast_speak_in_several_moods():
    moods = Counter(
        speaker for speaker, _ in {(row.speaker, row.mood) for row in content().tables.lines}
    )
    assert sum(moods[member] >= 3 for member in STORY.cast) >= 8


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_line_or_title_stands_twice(language):
    texts = load_locale(DATA).texts[language]
    keys = [
        *(row.text_key for row in content().tables.lines),
        *(f"chapter.{id}" for id in STORY.chapters),
    ]
    assert [text for text, count in Counter(texts[key] for key in keys).items() if count > 1] == []
